<!-- A labelled box for text, with room for a button beside it. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    note?: string;
    /** More than one makes it a text area. */
    rows?: number;
  }

  let { label, value = $bindable(), note, rows, children, ...rest }: Props = $props();
  const id = $props.id();
  const shared = $derived({
    id,
    spellcheck: false,
    autocapitalize: 'off' as const,
    placeholder: rest.placeholder,
    required: rest.required,
    readonly: rest.readonly,
    'aria-describedby': note && `${id}-note`,
  });
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="row">
    {#if rows}
      <textarea {...shared} {rows} bind:value></textarea>
    {:else}
      <input {...shared} {...rest} bind:value />
    {/if}
    {@render children?.()}
  </div>
  {#if note}<p class="aside" id="{id}-note">{note}</p>{/if}
</div>

<style>
  .field {
    display: grid;
    gap: var(--space-1);
  }

  label {
    font-weight: 550;
  }

  .row {
    align-items: end;
  }

  input,
  textarea {
    flex: 1;
    width: 0;
    min-height: var(--target);
    padding: var(--space-2) var(--space-3);
    border: 1px solid rgb(255 255 255 / 0.4);
    border-radius: var(--radius-s);
    background: var(--well);
    outline-offset: -1px;
    resize: vertical;
  }

  ::placeholder {
    color: var(--ink-soft);
    opacity: 0.7;
  }
</style>
