<!-- The player's result beside the coach's and the best. It is as tall before they are known as after. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { View } from '../../api';
  import { t, whole } from '../../text';
  import Standing, { STANDING_COLOURS } from './Standing.svelte';
  import { figureOf, measureOf, type Rivals } from './versus';

  let { view, coach, par }: Rivals & { view: View } = $props();

  /** Words that come together with their live region are not read. */
  const SPEAK_AFTER_MS = 300;

  const measure = $derived(measureOf(view, coach));
  // Even if a better win may exist, none has more cards.
  const exact = $derived(!par || par.exact || (measure === 'cards' && par.verdict === 'winnable'));
  const standing = $derived(coach?.player);

  let listening = $state(false);
  onMount(() => {
    const timer = setTimeout(() => (listening = true), SPEAK_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet figure(value: number | null | undefined)}
  <b class={{ quiet: value == null }}>
    {value === undefined ? '…' : value === null ? '–' : whole(value)}
  </b>
{/snippet}

<div
  class="versus"
  data-testid="versus"
  aria-busy={coach === undefined || par === undefined}
  style:--standing={standing && STANDING_COLOURS[standing]}
>
  <p class="measure">
    {#if measure}{t('coach-measure', { measure })}{/if}
  </p>
  <div class="sides">
    <p class="you">
      <span>
        {#if standing}<Standing {standing} />{/if}
        {t('coach-you')}
      </span>
      {@render figure(figureOf(view, measure))}
    </p>
    <p><span>{t('coach-name')}</span> {@render figure(figureOf(coach, measure))}</p>
    <p class="best">
      <span>{t('coach-best', { exact })}</span>
      {@render figure(figureOf(par, measure))}
    </p>
  </div>
  <p class="sr-only" aria-live="polite">
    {#if listening && standing}{t('coach-standing', { standing })}{/if}
  </p>
</div>

<style>
  .versus {
    position: relative;
    text-align: center;
  }

  .measure {
    display: flex;
    align-items: center;
    height: 1.6em;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .measure::before,
  .measure::after {
    content: '';
    flex: 1;
    margin-inline: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .sides {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    border-radius: var(--radius-m);
    background: var(--well);
  }

  .sides p {
    padding: var(--space-1) var(--space-2);
    border-radius: inherit;
    white-space: nowrap;
  }

  .you {
    background: color-mix(in srgb, var(--standing, transparent) 14%, transparent);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--standing, transparent) 55%, transparent);
    color: var(--standing, var(--ink));
    transition:
      background-color var(--slow),
      box-shadow var(--slow);
  }

  span {
    display: block;
    height: 1.35em;
    color: var(--ink-soft);
    font-size: var(--text-s);
    line-height: 1.35;
  }

  .you span {
    color: inherit;
  }

  b {
    display: block;
    height: 1.2em;
    font-size: var(--text-l);
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    line-height: 1.2;
  }

  .best {
    color: var(--gold);
  }

  .quiet {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
