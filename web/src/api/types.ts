export type Game = 'vegas' | 'tripeaks';
export type Grade = 'easy' | 'medium' | 'hard';
export type Status = 'playing' | 'paused' | 'won' | 'lost';
export type Ending = 'cleared' | 'out_of_time' | 'out_of_moves' | 'ended';
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  code: string;
}

export interface Me {
  balance: number;
  jackpot: number;
  bets: number[];
  win_rates: number[] /* one for each bet */;
  default_bet: number;
  commitment: string;
  active: string[];
  unfinished: Unfinished[];
  refill: number | null /* what a refill would give; null while not allowed */;
  name: string | null /* null: a guest, or under play */;
  shared: boolean /* true under `serve` */;
}
export interface Unfinished {
  id: string;
  game: Game;
  practice: boolean;
}

export interface NewGame {
  game: Game;
  bet?: number;
  seconds?: number /* real: default 180; practice: no clock if left out */;
  client_seed?: string;
  commitment?: string /* if given and no longer the next one: 409 stale_commitment */;
  practice?:
    | { deal: string }
    | { number: number }
    | { winnable: Grade | 'any' }
    | { daily: string /* YYYY-MM-DD, not in the future */ }
    | {
        retry: {
          id: string /* a finished game */;
          after: number; /* how many moves of its review to keep */
        };
      };
}
export interface Practice {
  source: 'deal' | 'number' | 'winnable' | 'daily' | 'retry';
  deal: string;
  number: number | null;
  grade: Grade | null;
  date: string | null;
}

interface ViewBase {
  id: string;
  status: Status;
  ending: Ending | null;
  step: number;
  legal: string[] /* has "undo" when allowed */;
  cards: number /* on the foundations, or cleared */;
  last_move: string | null;
  redo: string | null /* practice: send this move to redo */;
  practice: Practice | null;
  assisted: boolean;
  commitment: string | null;
  elapsed_ms: number;
}
export interface VegasTable {
  stock: number;
  waste: string[];
  foundations: { C: number; D: number; H: number; S: number };
  tableau: { down: number; up: string[] }[];
}
export interface TriPeaksTable {
  stock: number;
  waste: string;
  peaks: (string | null)[];
}
export interface VegasView extends ViewBase {
  game: 'vegas';
  table: VegasTable;
  bet: number;
  win_rate: number;
  amount_won: number /* all three 0 in practice */;
  jackpot_paid: number;
  waste_count: number;
  clicks: Record<string, string> /* card -> the move that a click on it makes (V11) */;
  safe: string | null /* a move that sends a safe card up, for the setting */;
}
export interface TriPeaksView extends ViewBase {
  game: 'tripeaks';
  table: TriPeaksTable;
  score: number;
  seconds: number | null;
  remaining_ms: number | null;
  cards_left: number;
  run: number;
  longest_run: number;
} // practice that runs out of moves stays `playing`, with legal == ["undo"]
export type View = VegasView | TriPeaksView;

export interface Chores {
  step: number;
  finish: string[] /* not empty: the win is certain. Play these; if the game is not yet won (the last one turned a card), ask again */;
  send_up: string[] /* the line that End Game offers */;
  send_up_cards: number /* cards that it gains */;
  stuck: boolean /* no useful move */;
}
export interface Hint {
  step: number;
  move: string | null;
  reason: string;
  expects: string /* "about 13 cards" */;
  cards: number;
  win_chance: number;
}
export interface Solution {
  step: number;
  verdict: 'winnable' | 'unwinnable' | 'unknown';
  cards: number;
  exact: boolean;
  moves: string[];
}
export interface Receipt {
  id: string;
  game: Game;
  commitment: string | null;
  server_seed: string | null;
  client_seed: string | null;
  deal: string;
  moves: string[];
  bet: number;
  paid: number;
  jackpot_paid: number;
}

export interface Review {
  id: string;
  game: Game;
  deal: string;
  all_cards: number /* 52 or 28 */;
  frames: Frame[];
  slips: Slip[];
  turning_point: number | null; /* index into slips */
}
export interface Frame {
  move: string | null;
  table: VegasTable | TriPeaksTable;
  cards: number;
  best: number;
  exact: boolean /* false: best is only a lower bound; show as unknown */;
  hidden: {
    stock: string[] /* next first */;
    table: string[][]; /* Vegas: 7 lists of face-down cards, bottom first; TriPeaks: 28 lists of 0 or 1 */
  };
}
export interface Slip {
  after: number /* the slip was made on frames[after]; retry with this */;
  move: string | null /* null: stopping there */;
  better: string;
  cards_lost: number;
  lost_win: boolean;
  judgement: 'mistake' | 'bad_luck' | 'unknown';
  coach: string | null /* the coach's move */;
}

export interface History {
  games: Summary[];
  next: number | null;
}
export interface Summary {
  id: string;
  game: Game;
  status: Status;
  ending: Ending | null;
  practice: Practice | null;
  assisted: boolean;
  started_at: number;
  elapsed_ms: number;
  cards: number;
  bet: number;
  paid: number;
  jackpot_paid: number;
  score: number | null;
  seconds: number | null;
}
export interface Stats {
  vegas: GameStats;
  tripeaks: GameStats;
  break_even_cards: number;
  balances: { at: number; balance: number }[]; /* the last 500, oldest first */
}
export interface GameStats {
  played: number;
  won: number;
  assisted: number;
  streak: number;
  best_streak: number;
  best_cards: number;
  best_score: number | null;
  best_win_ms: number | null;
  histogram: number[] /* games by cards: 53 or 29 long */;
  staked: number;
  paid: number;
  jackpot_paid: number;
}
export interface Statement {
  entries: Entry[];
  next: number | null;
}
export interface Entry {
  id: number;
  at: number;
  kind: 'welcome' | 'refill' | 'bet' | 'pay' | 'jackpot';
  amount: number /* signed */;
  balance: number;
  game_id: string | null;
}
export interface Calendar {
  days: { date: string; won: boolean }[] /* every daily deal tried */;
  streak: number;
  best_streak: number;
}
export interface Leaderboard {
  seconds: number;
  players: Score[] /* each player's best, top 20 */;
  mine: Score[]; /* my top 10 */
}
export interface Score {
  name: string | null;
  you: boolean;
  score: number;
  elapsed_ms: number;
  at: number;
}
export interface Jackpot {
  amount: number;
  winners: { name: string | null; amount: number; at: number }[];
}
export interface Odds {
  deals: number;
  vegas: { simple: Performance; coach: Performance };
  tripeaks: { simple: Performance; coach: Performance };
}
export interface Performance {
  win_rate: number;
  cards: number;
  return_without_jackpot: number | null;
  return_with_jackpot: number | null;
}
