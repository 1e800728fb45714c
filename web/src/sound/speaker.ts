// Keeps the audio device awake only while it is wanted, and replaces one that has gone dead.
import { Synth } from './synth';

/** Longer than any sound, and than most thoughts between two moves. */
const IDLE_MS = 30_000;

let synth: Synth | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;

/** Silences it at once, and lets the device sleep. */
export function rest() {
  clearTimeout(idle);
  synth?.sleep();
}

function close() {
  synth?.close();
  synth = undefined;
}

/** The synth, opened if need be. Unless it is asked for again soon, it is put to sleep. */
export function open(): Synth {
  if (synth?.isDead()) close();
  clearTimeout(idle);
  idle = setTimeout(rest, IDLE_MS);
  return (synth ??= new Synth());
}

// After a time in the background, iOS may say that a context runs, and play nothing.
document.addEventListener('visibilitychange', close);
