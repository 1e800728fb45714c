import { afterEach, beforeEach, expect, test, vi } from 'vitest';

/** Takes any call and has any field, as a node of the audio graph. */
const anyNode: unknown = new Proxy(function () {}, {
  get: () => anyNode,
  apply: () => anyNode,
  construct: () => anyNode as object,
});

/** An audio context, which `zombie` makes as iOS leaves it: running by its own account, and silent. */
class Context {
  static all: Context[] = [];
  state = 'running';
  sampleRate = 8;
  heard = 0;
  #stoppedAt: number | undefined;

  constructor() {
    Context.all.push(this);
  }

  get currentTime() {
    return this.#stoppedAt ?? performance.now() / 1000;
  }

  zombie = () => (this.#stoppedAt = this.currentTime);
  sound = () => this.state === 'running' && this.#stoppedAt === undefined && this.heard++;
  createBuffer = () => anyNode;
  resume = async () => this.state === 'suspended' && (this.state = 'running');
  suspend = async () => (this.state = 'suspended');
  close = async () => (this.state = 'closed');
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.resetModules();
  vi.doMock('../../src/state/frame', () => ({ afterFrame: (act: () => void) => act() }));
  vi.stubGlobal('AudioContext', Context);
  vi.stubGlobal('OscillatorNode', function (context: Context) {
    context.sound();
    return anyNode;
  });
  for (const name of ['DynamicsCompressorNode', 'GainNode']) vi.stubGlobal(name, anyNode);
  localStorage.clear();
  Context.all = [];
});

afterEach(() => void vi.useRealTimers());

async function listen() {
  const { play, sound } = await import('../../src/sound');
  const total = () => Context.all.reduce((sum, { heard }) => sum + heard, 0);
  /** Plays a sound a second from now, and gives whether it was heard. */
  const heard = () => {
    const before = total();
    vi.advanceTimersByTime(1_000);
    play('tick');
    return total() > before;
  };
  expect(heard()).toBe(true);
  const states = () => Context.all.map(({ state }) => state);
  return { heard, sound, states, first: Context.all[0] as Context };
}

test('the first sound after coming back to the app is heard', async () => {
  const { heard, states, first } = await listen();
  document.dispatchEvent(new Event('visibilitychange'));
  first.zombie();
  expect([heard(), states()]).toEqual([true, ['closed', 'running']]);
});

test('sound returns after an interruption, and after a clock that stops unannounced', async () => {
  const { heard, states, first } = await listen();
  first.state = 'interrupted';
  expect(heard()).toBe(true);
  Context.all[1]?.zombie();
  heard();
  expect([heard(), states()]).toEqual([true, ['closed', 'closed', 'running']]);
});

test('the context is suspended while idle or muted, and wakes for the next sound', async () => {
  const { heard, sound, states } = await listen();
  vi.advanceTimersByTime(30_000);
  expect(states()).toEqual(['suspended']);
  expect(heard()).toBe(true);

  sound.muted = true;
  expect([heard(), states()]).toEqual([false, ['suspended']]);
  sound.muted = false;
  expect([heard(), states()]).toEqual([true, ['running']]);
});
