<!-- One move that lost something. Opened, it says why, or that nobody could have known. -->
<script lang="ts">
  import type { Frame, Review, Slip } from '../../api';
  import { Rich, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { puzzleAddress } from '../learn/address';
  import Hindsight from './Hindsight.svelte';
  import LessonView from './LessonView.svelte';
  import MoveOption from './MoveOption.svelte';
  import { firstPointing, type Pointing } from './pointing';
  import { JUDGEMENTS, moveText, slipKind } from './story';

  interface Props {
    review: Pick<Review, 'id' | 'game' | 'all_cards'>;
    slip: Slip;
    /** The position on which it was made. */
    frame: Frame;
    /** What the table shows of it. It is open for as long as that is anything. */
    pointing: Pointing | undefined;
    onshow: (pointing: Pointing) => void;
  }

  let { review, slip, frame, pointing, onshow }: Props = $props();
  const { name, icon, colour, why } = $derived(JUDGEMENTS[slip.judgement]);
  const open = $derived(!!pointing);

  const wins = $derived(frame.best === review.all_cards);
  const args = $derived({
    kind: slipKind(slip),
    move: frame.move_count + 1,
    cards: slip.cards_lost,
  });

  /** In a smaller window the graph scrolls with the slips, and must not jump from under a finger. */
  function reveal(head: HTMLElement) {
    if (open && matchMedia('(orientation: landscape) and (height > 30rem)').matches)
      head.scrollIntoView({ block: 'nearest' });
  }
</script>

<li class={{ open }} style:--tone={colour}>
  <button
    {@attach reveal}
    type="button"
    class="head apart"
    aria-expanded={open}
    onclick={() => onshow(firstPointing(slip))}
  >
    <span>
      {#if slip.lost_win}<Rich id="slip-lost-win" {args} />{:else if slip.move}<Rich
          id="slip-move-cost"
          {args}
        />{:else if args.kind === 'clock'}<Rich id="slip-clock-cost" {args} />{:else}<Rich
          id="slip-stop-cost"
          {args}
        />{/if}
    </span>
    <span class="judgement"><Icon name={icon} /> {name}</span>
  </button>
  {#if pointing}
    <div class="more">
      {#if slip.lesson}
        <LessonView
          game={review.game}
          table={frame.table}
          lesson={slip.lesson}
          played={t('slip-chosen')}
          shown={pointing.at === 'hindsight' ? undefined : pointing.at}
          onshow={(at) => onshow({ at })}
        />
        <!-- An average can be more than this deal allows, which would look like an error. -->
        {#if slip.lesson.odds.better.cards > frame.best}
          <p class="aside">{t('slip-averages')}</p>
        {/if}
        {#if slip.lesson_loses_too}<p>{t('slip-loses-too', { wins })}</p>{/if}
      {:else}
        <p>{why}</p>
        {#if slip.move}
          <MoveOption
            title={t('slip-chosen')}
            move={moveText(frame.table, slip.move)}
            colour="var(--bad)"
            shown={pointing.at === 'played'}
            onshow={() => onshow({ at: 'played' })}
          />
        {/if}
      {/if}
      {#if slip.hindsight}<Hindsight {slip} {frame} {wins} {pointing} {onshow} />{/if}
      {#if slip.lesson && slip.move}
        <Button size="s" icon="puzzle" href={puzzleAddress({ id: review.id, after: slip.after })}>
          {t('slip-puzzle')}
        </Button>
      {/if}
    </div>
  {/if}
</li>

<style>
  li {
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--raised);
  }

  .open {
    border-color: var(--tone);
  }

  .head {
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    width: 100%;
    min-height: var(--target-s);
    padding: var(--inset);
    border: 0;
    border-radius: inherit;
    background: none;
    text-align: left;
  }

  .open .head {
    padding-bottom: calc(var(--inset) / 2);
  }

  .head :global(b) {
    font-weight: 650;
  }

  .judgement {
    color: var(--tone);
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
  }

  .more {
    display: grid;
    gap: calc(var(--inset) * 0.6);
    padding: 0 var(--inset) var(--inset);
  }

  p {
    line-height: 1.3;
  }
</style>
