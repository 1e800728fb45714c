import { untrack } from 'svelte';
import type { PilesView } from '../../api';
import { motion } from '../../state/motion.svelte';
import { settings } from '../../state/settings.svelte';
import { isColumn, type Piece } from '../../table/pieces';
import type { Session } from '../../table/session.svelte';

/** Long enough to see one card leave before the next. */
const BEAT_MS = 130;

const faceDown = (pieces: Piece[]) =>
  pieces.filter(({ pile, side }) => isColumn(pile) && side === 'down').length;

/** A card that turned by itself is undone and redone along with the move that uncovered it. */
function otherHalf({ view, last, pieces }: Session<PilesView>) {
  if (last?.move === 'undo') return faceDown(pieces) > faceDown(last.on) && 'undo';
  return last && view.redo?.startsWith('flip-') && view.redo;
}

/** The card to turn, if the settings ask for that. */
export function automaticFlip({ game, unasked }: PilesView): string | null {
  return (game === 'vegas' ? settings.autoFlip : settings.klondikeFlip) ? unasked.flip : null;
}

function nextMove(session: Session<PilesView>) {
  const { game, unasked } = session.view;
  const { autoSafe, klondikeFlip, klondikeSafe } = settings;
  const flip = automaticFlip(session.view);
  if (game === 'vegas') return flip || (autoSafe && unasked.safe);
  return flip || (klondikeFlip && otherHalf(session)) || (klondikeSafe && unasked.safe);
}

/** Turns cards and sends safe ones up, as far as the settings ask. Call it while a component starts. */
export function playAutomatically(seated: () => Session<PilesView> | undefined) {
  // A move that the house could not take, as on a full disk, is left to the player.
  let tried: string | undefined;
  /** The table as it was when a setting was last switched. */
  let switchedAt: string | undefined = $state();
  const position = (session?: Session) => session && `${session.view.id}:${session.view.step}`;

  $effect(() => {
    void [settings.autoFlip, settings.autoSafe, settings.klondikeFlip, settings.klondikeSafe];
    switchedAt = untrack(() => position(seated()));
  });

  $effect(() => {
    const session = seated();
    const move = session?.open && session.idle && !session.playingLine && nextMove(session);
    const here = position(session);
    // A tab that only follows the game makes no moves of its own.
    if (!move || here === tried || (session.following && here !== switchedAt)) return;
    const timer = setTimeout(() => {
      tried = here;
      session.play({ move });
    }, motion.paced(BEAT_MS));
    return () => clearTimeout(timer);
  });
}
