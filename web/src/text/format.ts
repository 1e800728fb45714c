// Sums, numbers, dates and lists, as the player's language writes them.
import { language } from './language';

const { formats } = language;

const pounds = new Intl.NumberFormat(formats, {
  style: 'currency',
  currency: 'GBP',
  currencyDisplay: 'narrowSymbol',
});
const digits = new Intl.NumberFormat(formats);

export const money = (pence: number) => pounds.format(pence / 100).replace('-', '−');
export const signedMoney = (pence: number) => (pence > 0 ? '+' : '') + money(pence);
export const whole = (number: number) => digits.format(number);

export const decimal = (number: number, decimals: number) =>
  number.toLocaleString(formats, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

export const percent = (fraction: number, decimals = 1) =>
  fraction.toLocaleString(formats, {
    style: 'percent',
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

/** "a, b, c". */
export const list = (items: string[]) => items.join(language.comma);

/** "a, b and c". */
export const allOf = (items: string[]) => new Intl.ListFormat(formats).format(items);

/** "a, b or c". */
export const anyOf = (items: string[]) =>
  new Intl.ListFormat(formats, { type: 'disjunction' }).format(items);

export const date = (at: number | Date, options: Intl.DateTimeFormatOptions) =>
  new Date(at).toLocaleString(formats, options);

/** "7 Mar", with the year if it is not this one. */
export function day(at: number | Date, more: Intl.DateTimeFormatOptions = {}): string {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date(at, { day: 'numeric', month: 'short', year, ...more });
}

/** "7 Mar, 14:05". */
export const moment = (at: number) => day(at, { hour: '2-digit', minute: '2-digit' });

/** "2:05". Rounded up, so that a countdown shows 0:00 only when it is over. */
export function clock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "1:05", "1:05.3" or "2:01:05". */
export function duration(ms: number, decimals: 0 | 1 = 0): string {
  const [, rest] = new Date(ms).toISOString().split(/T\d\d:/);
  const hours = Math.floor(ms / 3_600_000);
  const tenths = decimal(Number(rest?.slice(5, 7)), 1).slice(1);
  const within = `${rest?.slice(0, 5)}${decimals ? tenths : ''}`;
  return hours ? `${hours}:${within}` : within.replace(/^0/, '');
}
