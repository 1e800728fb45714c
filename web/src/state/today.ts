import { createSubscriber } from 'svelte/reactivity';

/** A timer set for midnight would sleep with the device, so the date is looked at again and again. */
const LOOK_EVERY_MS = 1_000;

const two = (number: number) => String(number).padStart(2, '0');

/** YYYY-MM-DD by the player's own calendar. */
export const isoDate = (date: Date) =>
  `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;

/** A time on that date which no change of the clocks moves to another. */
export const noonOf = (iso: string) => new Date(`${iso}T12:00`);

const follow = createSubscriber((changed) => {
  let shown = isoDate(new Date());
  const timer = setInterval(() => {
    const now = isoDate(new Date());
    if (now !== shown) changed();
    shown = now;
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
});

/** Today's date. Whatever shows it is drawn again when it changes. */
export function today(): string {
  follow();
  return isoDate(new Date());
}
