<!-- A pip for each card up to the one that brings a profit. -->
<script lang="ts">
  import { t } from '../../text';

  let { cards, goal }: { cards: number; goal: number } = $props();

  const reached = $derived(Math.min(cards, goal));
  const words = $derived(t('vegas-meter-left', { cards: goal - reached }));
</script>

<div
  class={['meter', { full: reached === goal }]}
  role="meter"
  aria-label={t('vegas-meter')}
  aria-valuemin={0}
  aria-valuemax={goal}
  aria-valuenow={reached}
  aria-valuetext={words}
>
  <div class="pips">
    {#each { length: goal }, at (at)}<span class={{ lit: at < reached }}></span>{/each}
  </div>
  <small>{words}</small>
</div>

<style>
  .meter {
    --colour: var(--gold);
    display: flex;
    flex: 1 0 100%;
    grid-column: 1 / -1;
    gap: var(--space-1) var(--space-2);
    order: 1;
    align-items: center;
    padding: 0 var(--space-2) 0.1rem;
  }

  .full {
    --colour: var(--good);
  }

  .pips {
    display: flex;
    flex: 1;
    gap: 2px;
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
    background: var(--colour);
  }

  /* As wide as its longest words, so that the pips stay still. */
  small {
    min-width: 8.5em;
    color: var(--ink-soft);
    font-size: var(--figure-name);
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }

  .full small {
    color: var(--colour);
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
  }

  @media (forced-colors: active) {
    span {
      background: GrayText;
    }

    .lit {
      background: Highlight;
    }
  }
</style>
