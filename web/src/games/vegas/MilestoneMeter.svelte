<!-- A pip for each card up to the next milestone, and a small cheer on reaching one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../text';
  import Celebration from '../../ui/Celebration.svelte';
  import { progress } from './milestones';

  interface Props {
    cards: number;
    milestones: number[];
    /** The game is in play. Once it is over, the result does the cheering. */
    playing: boolean;
  }

  let { cards, milestones, playing }: Props = $props();

  const CHEER_MS = 2_500;
  /** More pips than this would be lost between their gaps. */
  const MOST_SPACED = 26;

  const { passed, next, goal } = $derived(progress(cards, milestones));
  const banked = $derived(milestones[passed - 1] ?? 0);
  const words = $derived(
    t('vegas-meter-left', { cards: goal - cards, milestone: cards < goal ? next : 'won' }),
  );

  let meter: HTMLElement;
  let cheer: { step: number; at: { x: number; y: number } } | undefined = $state.raw();
  /** Taking a card down and putting it back earns no second cheer. */
  let cheered = untrack(() => passed);
  const cheering = $derived(cheer?.step === passed && progress(cards, milestones).reached);

  $effect(() => {
    if (passed <= cheered || !playing) return;
    cheered = passed;
    const { x, y, width } = meter.getBoundingClientRect();
    cheer = { step: passed, at: { x: x + width / 2, y } };
  });
  $effect(() => {
    if (!cheer) return;
    const timer = setTimeout(() => (cheer = undefined), CHEER_MS);
    return () => clearTimeout(timer);
  });
</script>

<div
  bind:this={meter}
  class={['meter', { cheering }]}
  role="meter"
  aria-label={t('vegas-meter')}
  aria-valuemin={0}
  aria-valuemax={goal}
  aria-valuenow={cards}
  aria-valuetext={words}
>
  <div class={['pips', { close: goal > MOST_SPACED }]}>
    {#each { length: goal }, at (at)}
      <span class={{ lit: at < cards, banked: at < banked, post: milestones.includes(at + 1) }}
      ></span>
    {/each}
  </div>
  <small>{cheering ? t('vegas-reached', { milestone: cheering }) : words}</small>
</div>
{#if cheer}{#key cheer}<Celebration kind="milestone" {...cheer} />{/key}{/if}

<style>
  .meter {
    display: flex;
    flex: 1 0 100%;
    grid-column: 1 / -1;
    gap: var(--space-1) var(--space-2);
    order: 1;
    align-items: center;
    padding: 0 var(--space-2) 0.1rem;
  }

  .pips {
    display: flex;
    flex: 1;
    gap: 2px;
    align-items: center;
  }

  .close {
    gap: 1px;
  }

  span {
    flex: 1;
    height: 4px;
    border-radius: 2px;
    background: var(--line);
    transition: background var(--slow);
    forced-color-adjust: none;
  }

  .lit {
    background: var(--gold);
  }

  .banked {
    background: var(--good);
  }

  .post {
    height: 8px;
  }

  .cheering .banked {
    box-shadow: 0 0 6px var(--good);
  }

  /* As wide as its longest words, so that the pips stay still. */
  small {
    min-width: 9.5em;
    color: var(--ink-soft);
    font-size: var(--figure-name);
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }

  .cheering small {
    color: var(--good);
    font-weight: 650;
  }

  /* In a rail it lies under Amount Won. */
  @media (min-aspect-ratio: 6/5) {
    .meter {
      flex: none;
      flex-direction: column;
      order: 0;
      align-items: stretch;
      margin-top: calc(var(--space-1) - var(--figure-gap));
    }

    small {
      min-width: 0;
      white-space: normal;
    }
  }

  @media (forced-colors: active) {
    span {
      background: GrayText;
    }

    .lit,
    .banked {
      background: Highlight;
    }
  }
</style>
