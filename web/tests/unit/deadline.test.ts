import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Deadline, Overdue } from '../../src/site/deadline';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Work that never ends, under a deadline of 5 s. */
function watched() {
  const [deadline, failed] = [new Deadline(5_000), vi.fn()];
  deadline.watch(new Promise(() => {})).catch(failed);
  return { deadline, failed };
}

test('work goes on for as long as it is answered, and is given up at the first long silence', async () => {
  const { deadline, failed } = watched();
  for (let answers = 0; answers < 100; answers++) {
    await vi.advanceTimersByTimeAsync(4_750);
    deadline.heard();
  }
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(5_000);
  expect(failed).toHaveBeenCalledWith(expect.any(Overdue));
  expect(vi.getTimerCount()).toBe(0);
});

test('an hour asleep is no silence', async () => {
  const { failed } = watched();
  vi.setSystemTime(Date.now() + 3_600_000);
  await vi.advanceTimersByTimeAsync(1_000);
  expect(failed).not.toHaveBeenCalled();
});
