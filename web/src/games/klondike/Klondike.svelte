<script lang="ts">
  import type { KlondikeView } from '../../api';
  import KlondikeResult from './KlondikeResult.svelte';
  import KlondikeRules from './KlondikeRules.svelte';
  import { klondike } from './chosen';
  import type { Session } from '../../table/session.svelte';
  import { duration, paragraph, practiceName, t } from '../../text';
  import { voice } from '../../ui/voice.svelte';
  import { nextPractice } from '../commands';
  import { sameKind } from '../deal';
  import { Dealer } from '../dealer.svelte';
  import PilesScreen from '../piles/PilesScreen.svelte';
  import Pass from './Pass.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import { Stopwatch } from './stopwatch.svelte';
  import UndoQuestion from './UndoQuestion.svelte';

  let { session }: { session: Session<KlondikeView> } = $props();

  const dealer = new Dealer(() => session);
  const stopwatch = new Stopwatch(() => session);

  const { view } = $derived(session);
  const { game, practice, passes } = $derived(view);
  const pass = $derived(view.turnovers + 1);

  // The lobby offers the draw that was played last.
  $effect(() => {
    klondike.game = game;
  });

  const passSpoken = $derived(passes !== null && t('klondike-pass-spoken', { pass, passes }));
  $effect(() => {
    if (passSpoken && pass > 1) voice.announce(passSpoken);
  });

  const deal = () => dealer.deal({ ...sameKind(view), practice: nextPractice(view) });

  const readFigures = () =>
    paragraph(
      passSpoken,
      t('klondike-figures', {
        points: view.points,
        moves: view.move_count,
        time: duration(stopwatch.ms),
      }),
    );
</script>

<PilesScreen
  {game}
  {session}
  {dealer}
  {deal}
  dealNext={deal}
  {readFigures}
  note={practice && !view.daily ? practiceName(practice) : undefined}
>
  {#snippet sign()}<Scoreboard {view} ms={stopwatch.ms} />{/snippet}

  {#snippet onStock(box)}
    {#if passes}<Pass {box} {pass} {passes} />{/if}
  {/snippet}

  {#snippet terms()}
    {practice ? t('vegas-end-practice', { cards: view.cards }) : t('klondike-counts-as-lost')}
  {/snippet}

  {#snippet result()}<KlondikeResult {session} onagain={deal} />{/snippet}

  {#snippet rules(close: () => void)}<KlondikeRules {game} {passes} onclose={close} />{/snippet}
</PilesScreen>

{#if session.undoInQuestion && session.open}<UndoQuestion {session} />{/if}
