<script lang="ts">
  import type { KlondikeView } from '../../api';
  import KlondikeResult from './KlondikeResult.svelte';
  import KlondikeRules from './KlondikeRules.svelte';
  import { klondike } from './chosen';
  import type { Session } from '../../table/session.svelte';
  import { duration, practiceName, t } from '../../text';
  import { dealAgain, nextPractice } from '../commands';
  import PilesScreen from '../piles/PilesScreen.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import { Stopwatch } from './stopwatch.svelte';
  import UndoQuestion from './UndoQuestion.svelte';

  let { session }: { session: Session<KlondikeView> } = $props();

  const stopwatch = new Stopwatch(() => session);

  const { view } = $derived(session);
  const { game, practice } = $derived(view);

  // The lobby offers the draw that was played last.
  $effect(() => {
    klondike.game = game;
  });

  const deal = () => dealAgain({ game, practice: nextPractice(view) });

  const readFigures = () =>
    t('klondike-figures', {
      points: view.points,
      moves: view.move_count,
      time: duration(stopwatch.ms),
    });
</script>

<PilesScreen
  {game}
  {session}
  {deal}
  dealNext={deal}
  {readFigures}
  note={practice ? practiceName(practice) : undefined}
>
  {#snippet sign()}<Scoreboard {view} ms={stopwatch.ms} />{/snippet}

  {#snippet terms()}
    {practice ? t('vegas-end-practice', { cards: view.cards }) : t('klondike-counts-as-lost')}
  {/snippet}

  {#snippet result()}<KlondikeResult {session} onagain={deal} />{/snippet}

  {#snippet rules(close: () => void)}<KlondikeRules {game} onclose={close} />{/snippet}
</PilesScreen>

{#if session.undoInQuestion && session.open}<UndoQuestion {session} />{/if}
