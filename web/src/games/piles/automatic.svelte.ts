import { untrack } from 'svelte';
import type { PilesView } from '../../api';
import { motion } from '../../state/motion.svelte';
import { settings } from '../../state/settings.svelte';
import type { Session } from '../../table/session.svelte';

/** Long enough to see one card leave before the next. */
const BEAT_MS = 130;

const turnsCards = ({ game }: PilesView) =>
  game === 'vegas' ? settings.autoFlip : settings.klondikeFlip;

const sendsSafe = ({ game }: PilesView) =>
  game === 'vegas' ? settings.autoSafe : settings.klondikeSafe;

/** The card to turn, if the settings ask for that. */
export const automaticFlip = (view: PilesView) => (turnsCards(view) ? view.unasked.flip : null);

const nextMove = ({ view }: Session<PilesView>) =>
  automaticFlip(view) || (sendsSafe(view) && view.unasked.safe);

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
    if (!session) return;
    session.dueTurn = turnsCards(session.view) ? () => session.view.unasked.flip : undefined;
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
