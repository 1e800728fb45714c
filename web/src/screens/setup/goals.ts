// The goals that another app may set, each with figures to start from. The server judges them.
import type { Aim } from '../../api';
import type { GameKind } from '../../games/kind';

export const JUST_WIN: Aim = { code: 'just_win', args: {} };

const inMoves = (most: number): Aim[] => [
  { code: 'fewest_moves', args: {} },
  { code: 'win_in_moves', args: { most } },
];

const inPoints = (least: number): Aim[] => [
  { code: 'most_points', args: {} },
  { code: 'win_with_points', args: { least } },
];

const ON_PILES: Aim[] = [
  { code: 'raise_rank', args: { rank: 1, by_move: 40 } },
  { code: 'raise_card', args: { card: '5H', by_move: 60 } },
  { code: 'raise_count', args: { count: 10, by_move: 60 } },
  { code: 'turn_all', args: { by_move: 80 } },
];

const GOALS: Record<GameKind['family'], Aim[]> = {
  tripeaks: [
    ...inMoves(48),
    ...inPoints(15_000),
    { code: 'win_with_stock', args: { least: 3 } },
    { code: 'make_run', args: { least: 8 } },
    { code: 'clear_peak', args: { peak: 1, by_move: 30 } },
    { code: 'take_rank', args: { rank: 13, count: 2, by_move: 20 } },
  ],
  vegas: [...inMoves(120), ...ON_PILES],
  klondike: [
    ...inMoves(130),
    ...inPoints(600),
    { code: 'win_in_passes', args: { most: 3 } },
    ...ON_PILES,
  ],
};

export const goalsOf = (family: GameKind['family']) => [JUST_WIN, ...GOALS[family]];

/** The largest that one of a goal's figures may be. The least is 1. */
export function mostFor({ code }: Aim, figure: string): number {
  if (figure === 'by_move' || code === 'win_in_moves') return 999;
  if (code === 'win_with_points') return 999_999;
  if (figure === 'peak') return 3;
  if (figure === 'rank') return 13;
  return code === 'take_rank' ? 4 : 52;
}

/** What the player must say of the game so far, since no table shows it. */
export function countedFor({ code, args }: Aim): ('moves' | 'points' | 'run' | 'taken')[] {
  if (code === 'win_with_points') return ['points'];
  if (code === 'make_run') return ['run'];
  if (code === 'take_rank') return ['moves', 'taken'];
  return code === 'win_in_moves' || 'by_move' in args ? ['moves'] : [];
}
