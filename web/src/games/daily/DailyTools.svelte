<!-- A daily's stars at the table, where practice has its tools. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Session } from '../../table/session.svelte';
  import { causeText, t } from '../../text';
  import { voice } from '../../ui/voice.svelte';
  import Action from '../Action.svelte';
  import GoalChips from './GoalChips.svelte';

  let { session, onopen }: { session: Session; onopen: () => void } = $props();

  // A screen reader is told when a move settles a goal, as others see its chip change.
  let before: { session: Session; headways: string[] } | undefined;
  $effect(() => {
    const { daily, status } = session.view;
    const stars = daily?.stars ?? [];
    const known = before?.session === session && status === 'playing' && !daily?.hinted;
    for (const [at, { earned, goal, headway }] of stars.entries())
      if (known && !earned && headway !== 'open' && headway !== before?.headways[at])
        untrack(() =>
          voice.announce(t('daily-star-spoken', { goal: causeText(goal), state: headway })),
        );
    before = { session, headways: stars.map(({ headway }) => headway) };
  });
</script>

{#if session.playingLine}
  <Action icon="pause" onclick={() => session.stopLine()}>{t('game-stop')}</Action>
{:else}
  <button class="plate" title={t('daily-goals')} onclick={onopen}>
    <span class="sr-only">{t('daily-goals')}</span>
    <GoalChips view={session.view} hinted={session.advised} />
  </button>
{/if}

<style>
  button {
    position: relative;
    display: flex;
    flex: 3.5 1 0;
    min-width: min-content;
    flex-direction: inherit;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-evenly;
    min-height: var(--target);
    padding: 0.15rem var(--space-1);
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--gold);
    }
  }

  /* In a rail beside the table. */
  @media (min-width: 39rem) and (min-aspect-ratio: 6/5) {
    button {
      --chip-direction: column;
      --chip-align: center;
      flex: none;
      width: 7em;
      max-width: 100%;
      padding-block: min(var(--space-3), 1.2vh);
    }
  }

  @media (min-width: 39rem) and (min-height: 40rem) {
    button {
      --star-size: 1.3rem;
      --chip-text: var(--text-s);
    }
  }
</style>
