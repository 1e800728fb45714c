// Tabs of one browser, with no browser: each has its own copy of the page's modules, and a door.
import { afterEach, beforeEach, vi } from 'vitest';
import type { Door } from '../../../src/api/door';

/** Delivers on the fake clock, so that a test runs the same way each time. */
class Channel {
  static open = new Set<Channel>();
  onmessage: ((event: { data: unknown }) => void) | undefined;
  readonly name: string;

  constructor(name: string) {
    this.name = name;
    Channel.open.add(this);
  }

  postMessage(data: unknown) {
    if (!Channel.open.has(this)) throw new Error('The channel is closed.');
    for (const other of Channel.open) {
      if (other === this || other.name !== this.name) continue;
      setTimeout(() => Channel.open.has(other) && other.onmessage?.({ data }));
    }
  }

  close = () => Channel.open.delete(this);
}

beforeEach(() => {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
  });
  vi.stubGlobal('BroadcastChannel', Channel);
  history.replaceState(null, '', '/');
  localStorage.clear();
});

afterEach(() => {
  Channel.open.clear();
  vi.clearAllTimers();
  vi.useRealTimers();
});

export const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

export async function openTab(door: Door) {
  vi.resetModules();
  vi.doMock('#door', () => ({ door }));
  vi.doMock('../../../src/sound', () => ({ play() {} }));
  vi.doMock('../../../src/games/GamePage.svelte', () => ({}));
  vi.doMock('../../../src/games/screens', () => ({ loadScreen: async () => undefined }));
  await import('../../../src/games/GamePage.svelte');
  return {
    ...(await import('../../../src/api')),
    ...(await import('../../../src/games/advice.svelte')),
    ...(await import('../../../src/games/kinds')),
    ...(await import('../../../src/games/start')),
    ...(await import('../../../src/state/me.svelte')),
    ...(await import('../../../src/state/router.svelte')),
    ...(await import('../../../src/table/session.svelte')),
    ...(await import('../../../src/ui/voice.svelte')),
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;
