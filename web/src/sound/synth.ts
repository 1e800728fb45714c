/** A running context's clock moves many times in this long. */
const STALL_MS = 250;

/** Two instruments: a chime, and the brush of card on cloth. Times are seconds from now. */
export class Synth {
  #audio = new AudioContext();
  #out = new DynamicsCompressorNode(this.#audio);
  #noise = this.#audio.createBuffer(1, this.#audio.sampleRate / 4, this.#audio.sampleRate);
  /** The context's clock when it was last seen to have moved, and the page's. */
  #seen: { time: number; atMs: number } | undefined;

  constructor() {
    this.#out.connect(this.#audio.destination);
    const samples = this.#noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }

  /** The state is no guide: it still says `running` while a suspension is on its way. */
  wake() {
    this.#audio.resume().catch(() => undefined);
  }

  /** What was still to be heard is dropped, or it would sound at the next waking. */
  sleep() {
    this.#out.disconnect();
    this.#out = new DynamicsCompressorNode(this.#audio);
    this.#out.connect(this.#audio.destination);
    this.#seen = undefined;
    this.#audio.suspend().catch(() => undefined);
  }

  close() {
    this.#audio.close().catch(() => undefined);
  }

  /** A call or an alarm on iOS can leave it interrupted for good, or running with its clock stopped. */
  isDead(): boolean {
    const { state, currentTime: time } = this.#audio;
    if (state !== 'running') {
      this.#seen = undefined;
      return state !== 'suspended';
    }
    if (this.#seen?.time !== time) this.#seen = { time, atMs: performance.now() };
    return performance.now() - this.#seen.atMs > STALL_MS;
  }

  /** `note` counts semitones from the C above middle C. */
  chime(note: number, at: number, length: number, volume: number) {
    const pitch = 523.25 * 2 ** (note / 12);
    for (const overtone of [1, 2, 4]) {
      const source = new OscillatorNode(this.#audio, { frequency: pitch * overtone });
      this.#sound(source, source, at, length / overtone, volume / overtone ** 2);
    }
  }

  brush(frequency: number, at: number, length: number, volume: number) {
    const source = new AudioBufferSourceNode(this.#audio, { buffer: this.#noise });
    // No two cards sound quite alike.
    const detune = Math.random() * 300;
    const filter = new BiquadFilterNode(this.#audio, { type: 'bandpass', frequency, detune });
    this.#sound(source, source.connect(filter), at, length, volume);
  }

  #sound(
    source: AudioScheduledSourceNode,
    last: AudioNode,
    at: number,
    length: number,
    volume: number,
  ) {
    const start = this.#audio.currentTime + at;
    const envelope = new GainNode(this.#audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.006);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
    last.connect(envelope).connect(this.#out);
    source.start(start);
    source.stop(start + length);
  }
}
