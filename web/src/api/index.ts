// One function for each route. Nothing else in the page knows a path.
import { door } from '#door';
import type { JackpotWatcher } from './door';
import { join, request, type Options } from './request';
import type * as T from './types';

export { connection } from './connection.svelte';
export { abandoned, ApiError, NoCookies, NotDownloaded, refusedAs, Unreachable } from './errors';
export { identity } from './identity';
export type * from './types';
export { sleep, unlessAborted, until } from './waiting';

type Query = Record<string, string | number | boolean | null | undefined>;
type Paging = { before?: number | null; limit?: number };
type OfGame = { game?: T.Game; passes?: number | null };
type BoardQuery = OfGame & {
  winnable?: T.Grade | null;
  seconds?: number;
  relaxed?: boolean;
  marathon?: boolean;
  by?: T.Leaderboard['by'];
};

function get<Answer>(path: string, query: Query = {}, options: Options = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  const texts = Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
  return request<Answer>('GET', path, { ...options, query: texts });
}

const game = (id: string, part = '') => `/games/${encodeURIComponent(id)}${part}`;
const post = <Answer>(path: string, body: unknown = {}, options: Options = {}) =>
  request<Answer>('POST', path, { ...options, body });
const read =
  <Answer>(part: string, options?: Options) =>
  (id: string, signal?: AbortSignal) =>
    get<Answer>(game(id, part), {}, { ...options, signal });
const order = (part: string) => (id: string, signal?: AbortSignal) =>
  post<T.View>(game(id, part), {}, { signal });

/** The other app's terms. `progress` is that of the last answer, from either route. */
export type PlayedOn = Pick<T.TableInPlay, 'passes' | 'goal' | 'progress'>;

export const api = {
  // Who the player is. These are for `state/me`, which tells the rest of the page.
  me: () => get<T.Me>('/me', {}, { anybody: true }),
  join,
  refill: () => post<T.Me>('/me/refill'),
  createAccount: (typed: T.Credentials) => post<T.Me>('/me/account', typed, { slow: true }),
  signIn: (typed: T.Credentials) => post<T.Me>('/session', typed, { slow: true, anybody: true }),
  checkLink: (link: T.LinkToken) =>
    post<T.LinkOwner>('/session/link/check', link, { anybody: true }),
  followLink: (link: Required<T.LinkToken>) =>
    post<T.Me>('/session/link', link, { slow: true, anybody: true }),
  rename: (name: string) => post<T.Me>('/me/name', { name }, { slow: true }),
  signOut: () => request<undefined>('DELETE', '/session'),
  deleteMe: () => request<undefined>('DELETE', '/me', { slow: true }),

  account: () => get<T.Account>('/me/account'),
  changePassword: (typed: T.NewPassword) => post<T.Account>('/me/password', typed, { slow: true }),
  deviceLink: () => post<T.SignInLink>('/me/link'),

  newGame: (body: T.NewGame, key: string, signal?: AbortSignal) =>
    post<T.View>('/games', body, {
      headers: { 'idempotency-key': key },
      slow: !!(body.practice ?? body.winnable ?? body.marathon),
      signal,
    }),
  checkDeal: (body: T.NewGame) => post<T.GoodDeal>('/deals/check', body),
  move: (id: string, step: number, move: string, options?: Pick<Options, 'signal' | 'once'>) =>
    post<T.View>(game(id, '/moves'), { step, move }, options),
  end: order('/end'),
  /** With `elapsedMs`, as of that time. A page that is closing still gets this one out. */
  pause: (id: string, elapsedMs?: number, options?: Pick<Options, 'signal' | 'once'>) =>
    post<T.View>(game(id, '/pause'), { elapsed_ms: elapsedMs }, { ...options, keepalive: true }),
  resume: order('/resume'),
  attend: order('/attend'),
  game: read<T.View>(''),
  chores: read<T.Chores>('/chores', { slow: true }),
  hint: (id: string, step?: number, signal?: AbortSignal) =>
    get<T.Hint>(game(id, '/hint'), { step }, { slow: true, signal }),
  solution: read<T.Solution>('/solution', { slow: true }),
  /** The solution without its line, which so does not count as shown. */
  light: (id: string, signal?: AbortSignal) =>
    get<T.Solution>(game(id, '/solution'), { moves: false }, { slow: true, signal }),
  result: (id: string, today: string, signal?: AbortSignal) =>
    get<T.GameResult>(game(id, '/result'), { today }, { signal }),
  /** With `moves`, a practice deal's line counts as shown. So it does for the coach's game. */
  par: (id: string, moves: boolean, signal?: AbortSignal) =>
    get<T.Par>(game(id, '/par'), { moves }, { slow: true, signal }),
  coachGame: (id: string, moves: boolean, signal?: AbortSignal) =>
    get<T.CoachGame>(game(id, '/coach'), { moves }, { slow: true, signal }),
  receipt: read<T.Receipt>('/receipt'),
  checkReceipt: (receipt: object, signal?: AbortSignal) =>
    post<T.ReceiptCheck>('/receipts/check', receipt, { once: true, signal }),
  review: read<T.Review>('/review', { slow: true }),

  // These three go through a few more games each time, for as long as any are `waiting`.
  againstCoach: (of: OfGame, signal?: AbortSignal) =>
    get<T.AgainstCoach>('/me/coach', of, { slow: true, signal }),
  mistakes: (game?: T.Game, signal?: AbortSignal) =>
    get<T.Mistakes>('/me/mistakes', { game }, { slow: true, signal }),
  puzzles: (game?: T.Game, signal?: AbortSignal) =>
    get<T.Puzzles>('/me/puzzles', { game }, { slow: true, signal }),
  puzzle: (id: string, after: number, signal?: AbortSignal) =>
    get<T.Puzzle>(game(id, '/puzzle'), { after }, { slow: true, signal }),
  /** A null `move` asks to be shown. */
  answerPuzzle: (id: string, after: number, move: string | null, signal?: AbortSignal) =>
    post<T.PuzzleAnswer>(game(id, '/puzzle'), { after, move }, { slow: true, signal }),

  // Tables from elsewhere. The house keeps nothing of them.
  table: (game: T.Game, table: T.GivenTable, move?: string, signal?: AbortSignal, on?: PlayedOn) =>
    post<T.TableView>('/tables', { game, table, move, ...on }, { signal }),
  readDeals: (file: T.DealFile, signal?: AbortSignal) =>
    post<T.Deals>('/tables/read', file, { signal }),
  tableHint: (game: T.Game, table: string, signal?: AbortSignal, on?: PlayedOn) =>
    post<T.TableHint>('/tables/hint', { game, table, ...on }, { slow: true, signal }),
  tableSolution: (game: T.Game, table: string, signal?: AbortSignal, passes?: number) =>
    post<T.Solution>('/tables/solution', { game, table, passes }, { slow: true, signal }),

  history: (query: Paging & OfGame = {}) => get<T.History>('/games', query),
  stats: () => get<T.Stats>('/me/stats'),
  ledger: (query: Paging = {}) => get<T.Statement>('/me/ledger', query),
  dailies: (today: string, date: string, signal?: AbortSignal) =>
    get<T.Dailies>('/me/dailies', { today, date }, { signal }),
  dailyGoals: (game: T.Game, date: string, signal?: AbortSignal) =>
    get<T.DailyGoals>('/daily', { game, date }, { signal, slow: true }),
  leaderboard: (board: BoardQuery) => get<T.Leaderboard>('/leaderboard', board),
  dailyBoard: (game: T.Game, date: string, signal?: AbortSignal) =>
    get<T.DailyBoard>('/leaderboard/daily', { game, date }, { signal }),
  weeklyBoard: () => get<T.WeeklyBoard>('/leaderboard/weekly'),
  watchJackpot: (watcher: JackpotWatcher) => door.watchJackpot(watcher),
  /** One of the player's exports, such as `games.csv`. */
  file: (name: string) =>
    request<Blob>('GET', `/me/${name}`, { file: true, once: true, slow: true }),
  checkSave: (file: Blob) =>
    post<T.SaveSummary>('/me/save/check', file, { once: true, slow: true }),
  loadSave: (file: Blob) => post<unknown>('/me/save', file, { once: true, slow: true }),
  reset: () => post<unknown>('/me/reset', {}, { once: true, slow: true }),
  odds: () => get<T.Odds>('/odds'),
};
