import { load, save, watch } from '../storage';

const SEED_KEY = 'jackpeak.seed.v1';
const PLEDGES_KEY = 'jackpeak.pledges.v1';
const PLEDGES_KEPT = 100;

/** What this browser saw and sent before a deal. An honest receipt repeats both. */
export interface Pledge {
  commitment: string;
  clientSeed: string;
  /** The grade that was asked for, unless the deal was to be random. */
  winnable?: string;
}

/** 128 random bits. Unlike `randomUUID`, this works on a plain-HTTP home network. */
export const randomHex = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

class Fairness {
  #typed = $state('');
  #random = $state(randomHex());

  constructor() {
    const recall = () => {
      const { typed } = load(SEED_KEY);
      this.#typed = typeof typed === 'string' ? typed : '';
    };
    recall();
    watch(SEED_KEY, recall);
  }

  /** The player's own seed, kept for every deal. Empty means a fresh random one each time. */
  get typed(): string {
    return this.#typed;
  }

  set typed(typed: string) {
    this.#typed = typed;
    save(SEED_KEY, { typed });
  }

  /** For a player who leaves this browser, so that the next does not deal with their seed. */
  forgetSeed() {
    this.typed = '';
  }

  /** The seed that the next real deal will use. */
  get clientSeed(): string {
    return this.#typed || this.#random;
  }

  /** Gives the seed to send. The house must never hear a random one before it has committed. */
  spendSeed(): string {
    const seed = this.clientSeed;
    this.#random = randomHex();
    return seed;
  }

  remember(id: string, pledge: Pledge) {
    const kept = Object.entries(load(PLEDGES_KEY)).slice(1 - PLEDGES_KEPT);
    save(PLEDGES_KEY, Object.fromEntries([...kept, [id, pledge]]));
  }

  /** Null if the game was dealt in another browser, or long ago. */
  pledge(id: string): Pledge | null {
    const { commitment, clientSeed, winnable } = (load(PLEDGES_KEY)[id] ?? {}) as Partial<Pledge>;
    const whole = typeof commitment === 'string' && typeof clientSeed === 'string';
    return whole ? { commitment, clientSeed, winnable } : null;
  }
}

export const fairness = new Fairness();
