// Klondike is offered as one game, with a choice of its kinds.
import type { Game, KlondikeGame } from '../../api';
import { settings } from '../../state/settings.svelte';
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
};
