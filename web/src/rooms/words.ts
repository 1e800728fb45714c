import type { Game, Me, Practice } from '../api';
import { TIME_LIMITS } from '../state/settings.svelte';

export const GAME_NAMES: Record<Game, string> = { tripeaks: 'TriPeaks', vegas: 'Jackpot Vegas' };
export const GAMES = Object.entries(GAME_NAMES) as [Game, string][];
export const isGame = (text: unknown): text is Game => GAMES.some(([game]) => game === text);

export const limitName = (seconds: number) =>
  seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
export const LIMITS = TIME_LIMITS.map((seconds): [number, string] => [seconds, limitName(seconds)]);

const digits = new Intl.NumberFormat('en-GB');
export const whole = (number: number) => digits.format(number);
export const percent = (fraction: number) => `${(fraction * 100).toFixed(1)}%`;
export const count = (number: number, noun: string) =>
  `${whole(number)} ${noun}${number === 1 ? '' : 's'}`;

/** "7 Mar", with the year if it is not this one. */
export function day(at: number | Date, more: Intl.DateTimeFormatOptions = {}): string {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleString('en-GB', { day: 'numeric', month: 'short', year, ...more });
}

export const moment = (at: number) => day(at, { hour: '2-digit', minute: '2-digit' });

export function practiceName({ source, number, grade, date }: Practice): string {
  if (date) return `Daily deal, ${day(new Date(`${date}T12:00`))}`;
  if (source === 'retry') return 'Practice, tried again';
  if (grade) return `Practice, ${grade}`;
  return number ? `Practice, deal ${number}` : 'Practice';
}

/** A house for one has nobody else in it. */
export const playerName = (name: string | null, me: Me | null) =>
  name ?? (me?.shared ? 'A guest' : 'You');

/** "1:05", "1:05.3" or "2:01:05". */
export function duration(ms: number, decimals: 0 | 1 = 0): string {
  const [, rest] = new Date(ms).toISOString().split(/T\d\d:/);
  const hours = Math.floor(ms / 3_600_000);
  const within = rest?.slice(0, decimals ? 7 : 5) ?? '';
  return hours ? `${hours}:${within}` : within.replace(/^0/, '');
}
