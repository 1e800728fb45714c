import { flushSync, getAbortSignal } from 'svelte';
import { expect, test } from 'vitest';
import { abandoned, unlessAborted } from '../../src/api';

test('a request that an effect has moved on from is no failure', async () => {
  let asked: Promise<unknown> | undefined;
  const stop = $effect.root(() => {
    $effect(() => void (asked = unlessAborted(new Promise(() => {}), getAbortSignal())));
  });
  flushSync();
  stop();
  expect(await asked?.catch(abandoned)).toBe(true);
  expect(abandoned(new Error('Any other'))).toBe(false);
});
