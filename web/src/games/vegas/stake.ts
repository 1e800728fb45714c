import type { VegasView } from '../../api';
import { me } from '../../state/me.svelte';
import { settings } from '../../state/settings.svelte';

export interface Stake {
  bet: number;
  winRate: number;
  /** The neighbouring bets, where the arrows may go. */
  lower?: number;
  higher?: number;
}

/** The stake of the game in play, else the one chosen for the next. */
export function stake(playing: VegasView | undefined): Stake {
  if (playing) return { bet: playing.bet, winRate: playing.win_rate };
  const { bets = [], win_rates = [], default_bet = 0 } = me.current ?? {};
  const bet = bets.includes(settings.bet) ? settings.bet : default_bet;
  const at = bets.indexOf(bet);
  return { bet, winRate: win_rates[at] ?? 0, lower: bets[at - 1], higher: bets[at + 1] };
}
