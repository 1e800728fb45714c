<!-- One of a few, as a row of radio buttons. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: [value: Value, text: string][];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as [option, text] (text)}
    <label>
      <input
        class="cover"
        type="radio"
        {name}
        checked={option === value}
        onchange={() => (value = option)}
      />
      {text}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    width: fit-content;
    max-width: 100%;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: calc(var(--target-s) / 2 + 4px);
    background: var(--glass);
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    flex: auto;
    min-width: var(--target-s);
    min-height: var(--target-s);
    padding: 0 clamp(0.55em, 2.6vw, 1.1em);
    border-radius: inherit;
    font-weight: 550;
    line-height: 1.1;
    text-align: center;
    transition: background-color var(--quick);
  }

  label:hover {
    background: var(--raised);
  }

  label:has(:checked) {
    background: var(--ink);
    color: var(--panel);
  }

  input {
    border-radius: inherit;
  }

  @media (forced-colors: active) {
    label:has(:checked) {
      background: SelectedItem;
      color: SelectedItemText;
      forced-color-adjust: none;
    }
  }
</style>
