<script lang="ts">
  let {
    label,
    note,
    checked = $bindable(),
  }: { label: string; note?: string; checked: boolean } = $props();
  const id = $props.id();
</script>

<label class="apart">
  <span>
    <b id="{id}-label">{label}</b>
    {#if note}<small class="aside" id="{id}-note">{note}</small>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    aria-labelledby="{id}-label"
    aria-describedby={note && `${id}-note`}
    bind:checked
  />
</label>

<style>
  label {
    gap: var(--space-3);
    min-height: var(--target-s);
    line-height: 1.25;
    cursor: pointer;
  }

  b {
    display: block;
    font-weight: 550;
  }

  input {
    flex: none;
    width: 3rem;
    height: 1.75rem;
    margin: 0;
    border: 1px solid rgb(255 255 255 / 0.45);
    border-radius: 1rem;
    background: radial-gradient(circle closest-side, currentColor 74%, transparent 80%) 0 / 1.625rem
      no-repeat var(--well);
    color: var(--ink-soft);
    appearance: none;
    cursor: inherit;
    transition: background var(--quick);
  }

  input:checked {
    border-color: var(--yellow);
    background-color: var(--yellow);
    background-position: 100%;
    color: var(--on-yellow);
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
