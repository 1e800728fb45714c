<!-- A game's three stars side by side, the last two with their goals in brief. -->
<script lang="ts">
  import type { View } from '../../api';
  import { causeText, t } from '../../text';
  import Icon from '../../ui/Icon.svelte';
  import Star from '../../ui/Star.svelte';
  import { goalFigure, goalName } from './stars';

  interface Props {
    view: View;
    /** A hint has been taken that the view does not know of yet. */
    hinted?: boolean;
    /** The stars that were earned just now. */
    fresh?: boolean[];
    /** In a result, which has room to name the first star, and crosses nothing out. */
    roomy?: boolean;
  }

  let { view, hinted = false, fresh = [], roomy = false }: Props = $props();

  const stars = $derived(
    (view.daily?.stars ?? []).map((star, at) => ({
      ...star,
      headway: hinted && at > 0 ? 'missed' : star.headway,
    })),
  );
</script>

{#each stars as { earned, goal, headway }, at (at)}
  <span class={['chip', !earned && !roomy && headway]} style:--star-delay="{at * 180}ms">
    <span class="star"><Star {earned} fresh={fresh[at]} /></span>
    <span class="sr-only">
      {t('daily-star-spoken', { goal: causeText(goal), state: earned ? 'earned' : headway })}
    </span>
    {#if at || roomy}
      <span class="words" aria-hidden="true">
        <span>{goalName(goal)}</span>
        <b>
          {#if headway === 'reached' && 'by_move' in goal.args}
            <Icon name="check" />
          {:else}
            {goalFigure(goal, view, headway === 'missed')}
          {/if}
        </b>
      </span>
    {/if}
  </span>
{/each}

<style>
  .chip {
    position: relative;
    display: flex;
    flex-direction: var(--chip-direction, row);
    gap: 0.1em 0.3em;
    align-items: center;
    min-width: 0;
  }

  .star {
    display: flex;
    font-size: var(--star-size, 1rem);
  }

  .words {
    display: grid;
    justify-items: var(--chip-align, start);
    min-width: 0;
    font-size: var(--chip-text, var(--text-xs));
    line-height: 1.15;
    white-space: nowrap;
  }

  b {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .reached b {
    color: var(--good);
  }

  .missed .words {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>
