import type { VegasView } from '../../api';
import { settings } from '../../state/settings.svelte';
import { journey } from '../../table/moves';
import { isSuit } from '../../table/pieces';
import type { Session } from '../../table/session.svelte';

/** Long enough to see one card leave before the next. */
const BEAT_MS = 130;

function nextMove({ view, last, fresh }: Session<VegasView>): string | null | undefined {
  // A tab that only follows the game makes no moves of its own.
  if (!last && !(fresh && view.step === 0)) return;
  // Nor is a player who takes something back overruled.
  const from = last && journey(last.on, last.move)?.pieces[0]?.pile;
  if (last?.move === 'undo' || view.redo || (from && isSuit(from))) return;
  const flip = settings.autoFlip && view.legal.find((move) => move.startsWith('flip-'));
  return flip || (settings.autoSafe ? view.safe : null);
}

/** Turns cards and sends safe ones up, as far as the settings ask. Call it while a component starts. */
export function playAutomatically(seated: () => Session<VegasView> | undefined) {
  // A move that the house could not take, as on a full disk, is left to the player.
  let tried: VegasView | undefined;
  $effect(() => {
    const session = seated();
    const move = session?.open && session.idle && !session.playingLine && nextMove(session);
    if (!move || session.view === tried) return;
    const timer = setTimeout(() => {
      tried = session.view;
      session.play({ move });
    }, BEAT_MS);
    return () => clearTimeout(timer);
  });
}
