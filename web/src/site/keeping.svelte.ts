// A browser may erase a site's data. These are the ways to make that less likely.
import { load, save } from '../storage';

const KEY = 'jackpeak.keeping.v1';

/** Chromium's `beforeinstallprompt`. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Firefox puts this to the player, so it is asked at a quiet moment. A refusal changes nothing. */
function askToPersist() {
  // Plain HTTP has no `navigator.storage`.
  if ('storage' in navigator) navigator.storage.persist().catch(() => undefined);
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
    if (this.installed) askToPersist();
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
    save(KEY, { offered: true });
    askToPersist();
  }
}

export const keeping = new Keeping();
