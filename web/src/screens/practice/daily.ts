import { api, type Game } from '../../api';
import { startGame } from '../../games/start';
import { me } from '../../state/me.svelte';
import { navigate } from '../../state/router.svelte';

const two = (number: number) => String(number).padStart(2, '0');

/** YYYY-MM-DD by the player's own calendar. */
export const isoDate = (date: Date) =>
  `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
export const today = () => isoDate(new Date());

/** Goes back to that day's game if it is under way, since dealing it again would end it. */
export async function playDaily(game: Game, date: string, seconds?: number) {
  const id = me.unfinished(game, true);
  if (id && (await api.game(id)).practice?.date === date) navigate(`/games/${id}`);
  else await startGame({ game, seconds, practice: { daily: date } });
}
