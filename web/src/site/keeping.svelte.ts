// A browser may erase a site's data. These are the ways to make that less likely.
import { device } from '../state/device.svelte';
import { load, save } from '../storage';

const KEY = 'jackpeak.keeping.v1';

/** A refusal that comes sooner than this was the browser's own, and troubled nobody. */
const UNASKED_MS = 500;
/** How long a player who was asked is left in peace. */
const PEACE_MS = 7 * 24 * 3_600_000;

const note = (fields: object) => save(KEY, { ...load(KEY), ...fields });

/** Chromium's `beforeinstallprompt`. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Firefox puts this to the player, so it is asked at a quiet moment. */
async function askToPersist() {
  const [now, { askedAt }] = [Date.now(), load(KEY)];
  const inPeace = typeof askedAt === 'number' && Math.abs(now - askedAt) < PEACE_MS;
  // Plain HTTP has no `navigator.storage`.
  if (inPeace || !('storage' in navigator)) return;
  note({ askedAt: now });
  device.lasting = await navigator.storage.persist().catch(() => false);
  if (Date.now() - now < UNASKED_MS) note({ askedAt: null });
}

class Keeping {
  readonly installed = matchMedia('(display-mode: standalone)').matches;
  /** On an iPhone or iPad, whose home screen has storage of its own. */
  readonly onApple = 'standalone' in navigator && navigator.maxTouchPoints > 0;
  #prompt: InstallPrompt | undefined = $state.raw();

  constructor() {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#prompt = event as InstallPrompt;
    });
    // An installed app is granted it unasked.
    addEventListener('appinstalled', askToPersist);
    if (this.installed) void askToPersist();
  }

  get canInstall(): boolean {
    return this.#prompt !== undefined;
  }

  install() {
    void this.#prompt?.prompt();
    this.#prompt = undefined;
  }

  get offered(): boolean {
    return load(KEY).offered === true;
  }

  /** Notes that the one offer is being made. */
  offer() {
    note({ offered: true });
  }

  /** A browser may grant later what it refused at first, once it has seen the site used more. */
  async protect() {
    await device.look();
    if (!device.lasting) await askToPersist();
  }
}

export const keeping = new Keeping();
