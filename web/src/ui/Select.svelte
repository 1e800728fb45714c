<!-- One of several, where a row of them all would crowd the screen. -->
<script lang="ts" generics="Value">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    options: [value: Value, text: string][];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
</script>

<div>
  <select aria-label={label} bind:value>
    {#each options as [option, text] (text)}<option value={option}>{text}</option>{/each}
  </select>
  <span><Icon name="right" /></span>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, auto);
    place-items: center end;
    width: fit-content;
    max-width: 100%;
  }

  div > * {
    grid-area: 1 / 1;
  }

  select {
    width: 100%;
    min-height: var(--target);
    padding: 0 2.2em 0 1em;
    border: 1px solid var(--line);
    border-radius: 2rem;
    background: var(--glass);
    font-weight: 550;
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }

  option {
    background: var(--panel);
  }

  span {
    display: flex;
    margin-right: 0.7em;
    rotate: 90deg;
    pointer-events: none;
  }
</style>
