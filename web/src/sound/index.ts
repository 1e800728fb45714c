import { afterFrame } from '../state/frame';
import { sound } from './mute.svelte';
import * as speaker from './speaker';
import type { Synth } from './synth';

export { sound };

/** Any run of these notes is in tune with any other. */
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28];

function tune(synth: Synth, notes: number[], gap: number, length: number, volume: number, at = 0) {
  notes.forEach((note, beat) => synth.chime(note, at + beat * gap, length, volume));
}

function fanfare(synth: Synth) {
  tune(synth, [-5, 0, 4, 7, 12], 0.11, 0.6, 0.1);
  tune(synth, [-12, 0, 7, 12, 16], 0.02, 2, 0.07, 0.62);
}

const SOUNDS = {
  deal(synth) {
    for (let card = 0; card < 14; card++) synth.brush(2200, card * 0.05, 0.07, 0.13);
  },
  move(synth, step) {
    synth.brush(900, 0, 0.09, 0.3);
    if (step) synth.chime((PENTATONIC[step - 1] ?? 31) - 5, 0.02, 0.4, 0.06);
  },
  flip(synth) {
    synth.brush(3000, 0, 0.05, 0.14);
    synth.brush(1400, 0.05, 0.07, 0.2);
  },
  spring: (synth) => tune(synth, [-17, -20], 0.08, 0.18, 0.12),
  money: (synth) => tune(synth, [24, 28, 31], 0.055, 0.25, 0.03),
  // Over the move's own note: a shimmer that gains a note for every third card.
  run(synth, step) {
    const from = Math.min(step, PENTATONIC.length) - 3;
    const notes = Array.from({ length: step / 3 }, (_, at) => PENTATONIC[from + (at % 3)] ?? 0);
    tune(synth, notes, 0.05, 0.3, 0.022, 0.06);
  },
  peak(synth, step) {
    const notes = [7, 12, 16, 19, 24].map((note) => note + 5 * (step - 1));
    tune(synth, notes, 0.06, 0.7, 0.07);
  },
  // These two gain a note with each milestone.
  milestone: (synth, step) =>
    tune(synth, [7, 12, 16, 19, 24].slice(0, 2 + step), 0.07, 0.6, 0.06, 0.15),
  payout(synth, step) {
    tune(synth, [0, 4, 7, 12, 16].slice(0, 2 + step), 0.1, 0.8, 0.08);
    tune(synth, PENTATONIC.slice(-3 * step), 0.06, 0.3, 0.025, 0.45);
  },
  tick: (synth) => synth.chime(9, 0, 0.1, 0.09),
  lose: (synth) => tune(synth, [-5, -8, -12], 0.18, 0.8, 0.07),
  win: fanfare,
  jackpot(synth) {
    fanfare(synth);
    const coins = Array.from({ length: 36 }, (_, coin) => 12 + (PENTATONIC[(coin * 5) % 8] ?? 0));
    tune(synth, coins, 0.07, 0.3, 0.03, 0.9);
    tune(synth, [-12, 4, 12, 19, 24], 0.03, 2.4, 0.07, 3.4);
  },
} satisfies Record<string, (synth: Synth, step: number) => void>;

export type SoundName = keyof typeof SOUNDS;

/** The same sound twice within this time would only be louder. */
const GAP_MS = 35;
const lastPlayed = new Map<SoundName, number>();

/** Opens the audio device ahead of a game, as that is slow enough to be felt in a move. */
export function prepareSound() {
  if (!sound.muted && 'AudioContext' in window) speaker.open();
}

/** `step` raises the pitch along a run, up a foundation, or from one peak or milestone to the next. */
export function play(name: SoundName, step = 0) {
  if (sound.muted) return;
  const now = performance.now();
  if (now - (lastPlayed.get(name) ?? -GAP_MS) < GAP_MS) return;
  lastPlayed.set(name, now);
  // Opening the audio device is slow, so the card starts moving first.
  afterFrame(() => {
    // Before the first click a browser would hold sounds back, and then play them all at once.
    if (!('AudioContext' in window) || navigator.userActivation?.hasBeenActive === false) return;
    if (sound.muted) return;
    const synth = speaker.open();
    synth.wake();
    SOUNDS[name](synth, step);
  });
}
