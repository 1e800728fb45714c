<!-- A result's figures. -->
<script lang="ts" module>
  export interface Line {
    name: string;
    value: string;
    /** It is ruled off from those above. */
    total?: boolean;
  }
</script>

<script lang="ts">
  /** `headlines` are the one or two figures that sum the game up. */
  let { headlines, lines, won }: { headlines: Line[]; lines: Line[]; won: boolean } = $props();
</script>

<div class="sums">
  <div class={['headlines', { pair: headlines.length > 1 }]}>
    {#each headlines as { name, value } (name)}
      <p>
        <span class="eyebrow">{name}</span>
        <strong class={{ 'gold-text': won }}>{value}</strong>
      </p>
    {/each}
  </div>
  <dl>
    {#each lines as { name, value, total } (name)}
      <div class={{ total }}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .sums {
    display: grid;
    gap: var(--space-3) var(--space-5);
    align-items: center;
  }

  .headlines {
    display: flex;
    gap: var(--space-4);
    justify-content: space-evenly;
    font-size: 3.25rem;
  }

  .pair {
    font-size: var(--text-xxl);
  }

  p {
    display: grid;
    justify-items: center;
  }

  strong {
    line-height: 1.1;
  }

  dl div {
    display: flex;
    gap: var(--space-4);
    justify-content: space-between;
    padding: 0.2rem 0;
  }

  dt {
    color: var(--ink-soft);
  }

  dd {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }

  dl .total {
    margin-top: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  @media (max-height: 30rem) and (min-width: 30rem) {
    .sums {
      grid-template-columns: auto 1fr;
      font-size: var(--text-s);
    }

    .headlines {
      font-size: var(--text-xxl);
    }

    .pair {
      font-size: var(--text-xl);
    }
  }
</style>
