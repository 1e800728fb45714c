<!-- A result's figures: one that sums the game up, and the rest in a row. -->
<script lang="ts" module>
  import type { Measure } from './versus';

  export interface Line {
    name: string;
    value: string;
    /** What it counts. It is left out when the row against the coach counts the same. */
    measure?: Measure;
  }
</script>

<script lang="ts">
  let { headline, lines, won }: { headline?: Line; lines: Line[]; won: boolean } = $props();

  /** A figure that moves into the row late leaves its room behind, so that no button moves. */
  let tallest = $state(0);
</script>

<div
  style:min-height="{tallest}px"
  bind:offsetHeight={null, (height: number) => (tallest = Math.max(tallest, height))}
>
  {#if headline}
    <p>
      <span class="eyebrow">{headline.name}</span>
      <strong class={{ 'gold-text': won }}>{headline.value}</strong>
    </p>
  {/if}
  <dl class="abreast">
    {#each lines as { name, value } (name)}
      <div>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    align-items: baseline;
    justify-content: center;
    margin-bottom: var(--space-2);
  }

  strong {
    font-size: var(--text-xxl);
    line-height: 1.1;
  }

  dl {
    font-size: var(--text-s);
    line-height: 1.25;
  }

  dt {
    color: var(--ink-soft);
  }

  dd {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }

  .abreast {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    justify-content: space-evenly;
    text-align: center;
  }

  .abreast dd {
    font-size: var(--text-l);
  }
</style>
