import { expect, test, vi } from 'vitest';
import type { JackpotWatcher } from '../../src/api/door';
import { door } from '../../src/api/http-door';
import { shareAmongTabs } from '../../src/api/shared-stream';
import { pass } from './support/tabs';

test('open six windows: one stream serves them all, and outlasts the tab that held it', async () => {
  const streams = new Map<number, JackpotWatcher>();
  const amounts: number[] = [];
  const watch = (tab: number) =>
    shareAmongTabs((stream) => (streams.set(tab, stream), () => streams.delete(tab)), {
      changed: ({ amount }) => (amounts[tab] = amount),
      dropped: () => (amounts[tab] = -1),
    });
  const closers = [0, 1, 2, 3, 4, 5].map(watch);
  await pass(5_000);
  expect(streams.size).toBe(1);
  for (const stream of streams.values()) stream.changed({ amount: 1010, winners: [] });
  watch(6);
  await pass(100);
  expect(amounts).toEqual(Array(7).fill(1010));

  for (const holder of [...streams.keys()]) closers[holder]?.();
  await pass(500);
  expect(streams.size).toBe(1);
  for (const stream of streams.values()) stream.dropped();
  await pass(10);
  expect(amounts.filter((amount) => amount === -1)).toHaveLength(6);
});

test('stop PostgreSQL: a server without its database counts as out of reach, and a busy one does not', async () => {
  const reply = (code: string) => {
    vi.stubGlobal('fetch', async () => Response.json({ code, status: 503 }, { status: 503 }));
    return door.send({ method: 'GET', path: '/jackpot' });
  };
  expect(await reply('storage')).toBe('silence');
  expect(await reply('busy')).toEqual({ problem: { code: 'busy', status: 503 } });
});
