import type { View } from '../../api';
import { duration } from '../../text';
import type { Line } from './Sums.svelte';

/** None for a daily that kept moves from an earlier attempt, since its clock never saw them made. */
export const timeTaken = ({ daily, elapsed_ms }: View): string | undefined =>
  daily?.kept ? undefined : duration(elapsed_ms);

/** The time as a result's line, if there is one. */
export function timeLines(name: string, view: View): Line[] {
  const value = timeTaken(view);
  return value ? [{ name, value }] : [];
}
