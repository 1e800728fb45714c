// One function for each route. Nothing else in the page knows a path.
import { door } from '#door';
import type { JackpotWatcher, Question } from './door';
import { request } from './request';
import type * as T from './types';

export { ApiError, reason, refusedAs } from './request';
export type * from './types';

type Query = Record<string, string | number | null | undefined>;
type Credentials = { name: string; password: string };
type Paging = { before?: number | null; limit?: number };

function get<Answer>(path: string, query: Query = {}, signal?: AbortSignal) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  const texts = Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
  return request<Answer>('GET', path, { query: texts, signal });
}

const game = (id: string, part = '') => `/games/${encodeURIComponent(id)}${part}`;
const read =
  <Answer>(part: string) =>
  (id: string, signal?: AbortSignal) =>
    get<Answer>(game(id, part), {}, signal);
const order = (part: string) => (id: string) =>
  request<T.View>('POST', game(id, part), { body: {} });
const once = <Answer>(method: Question['method'], path: string, body?: unknown) =>
  request<Answer>(method, path, { body, once: true });

export const api = {
  me: () => get<T.Me>('/me'),
  refill: () => once<T.Me>('POST', '/me/refill', {}),
  createAccount: (credentials: Credentials) => once<T.Me>('POST', '/me/account', credentials),
  signIn: (credentials: Credentials) => once<T.Me>('POST', '/session', credentials),
  signOut: () => once<undefined>('DELETE', '/session'),
  deleteMe: () => once<undefined>('DELETE', '/me'),

  newGame: (body: T.NewGame, key: string) =>
    request<T.View>('POST', '/games', { body, headers: { 'idempotency-key': key } }),
  move: (id: string, step: number, move: string) =>
    request<T.View>('POST', game(id, '/moves'), { body: { step, move } }),
  end: order('/end'),
  // A page that is closing still gets this one out.
  pause: (id: string) => request<T.View>('POST', game(id, '/pause'), { body: {}, keepalive: true }),
  resume: order('/resume'),
  game: read<T.View>(''),
  chores: read<T.Chores>('/chores'),
  hint: read<T.Hint>('/hint'),
  solution: read<T.Solution>('/solution'),
  receipt: read<T.Receipt>('/receipt'),
  review: read<T.Review>('/review'),

  history: (query: Paging & { game?: T.Game } = {}) => get<T.History>('/games', query),
  stats: () => get<T.Stats>('/me/stats'),
  ledger: (query: Paging = {}) => get<T.Statement>('/me/ledger', query),
  daily: (game: T.Game, today: string) => get<T.Calendar>('/me/daily', { game, today }),
  leaderboard: (seconds: number) => get<T.Leaderboard>('/leaderboard', { seconds }),
  jackpot: () => get<T.Jackpot>('/jackpot'),
  watchJackpot: (watcher: JackpotWatcher) => door.watchJackpot(watcher),
  /** One of the player's exports, such as `games.csv`. */
  file: (name: string) => request<Blob>('GET', `/me/${name}`, { file: true, once: true }),
  odds: () => get<T.Odds>('/odds'),
};
