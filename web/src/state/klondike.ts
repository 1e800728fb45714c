import type { Game, KlondikeGame } from '../api';
import { settings } from './settings.svelte';

export const KLONDIKES: KlondikeGame[] = ['klondike1', 'klondike3'];
export const isKlondike = (game: Game | undefined): game is KlondikeGame =>
  KLONDIKES.some((it) => it === game);

/** The draw that is offered wherever Klondike is: the one chosen or played last. */
export const klondike = {
  get game(): KlondikeGame {
    return settings.drawThree ? 'klondike3' : 'klondike1';
  },

  set game(game) {
    settings.drawThree = game === 'klondike3';
  },
};
