// Klondike is offered as one game, with a choice of its kinds.
import type { Game, Grade, KlondikeGame } from '../../api';
import { me } from '../../state/me.svelte';
import { settings } from '../../state/settings.svelte';
import { chosenGrade } from '../grades';
import { GAMES, KINDS } from '../kinds';

export const isKlondike = (game: Game | undefined): game is KlondikeGame =>
  !!game && KINDS[game].family === 'klondike';
export const KLONDIKES = GAMES.filter(isKlondike);

/** The games, with this Klondike alone. */
export const offeredGames = (chosen: KlondikeGame) =>
  GAMES.filter((game) => !isKlondike(game) || game === chosen);

/** The one that is offered wherever Klondike is: the one chosen or played last. */
export const klondike = {
  get game(): KlondikeGame {
    const chosen = KLONDIKES.find((game) => game === settings.klondike);
    return chosen ?? (settings.drawThree ? 'klondike3' : 'klondike1');
  },

  set game(game) {
    settings.klondike = game;
  },

  /** Null is no limit, as is one that is not on offer. */
  get passes(): number | null {
    return me.current?.pass_limits.find((most) => most === settings.klondikePasses) ?? null;
  },

  set passes(passes) {
    settings.klondikePasses = passes ?? 0;
  },

  /** Null is a random deal. */
  get winnable(): Grade | null {
    return chosenGrade(settings.klondikeDeal);
  },

  set winnable(grade) {
    settings.klondikeDeal = grade ?? 'random';
  },
};
