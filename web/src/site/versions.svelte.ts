// The page's side of the service worker: storing the site for offline play, and changing versions.
import { language } from '../text';
import { keepWords } from './kept-words';

class Versions {
  /** A newer version that is stored whole, and waits. */
  #waiting: ServiceWorker | null = $state(null);
  /** The last `update` did nothing, since another tab runs this version. */
  heldByOtherTabs = $state(false);
  #registered = false;

  get isStored(): boolean {
    return 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;
  }

  get hasNewer(): boolean {
    return this.#waiting !== null;
  }

  /** Fetches and stores the whole site, and from then on looks out for newer versions. */
  async store() {
    // A site on plain HTTP, or in some private windows, plays only while its host is in reach.
    if (this.#registered || !('serviceWorker' in navigator)) return;
    this.#registered = true;
    // On a first visit the words came before there was a service worker to keep them.
    const registration = await keepWords(language.url)
      .then(() => navigator.serviceWorker.register('service-worker.js'))
      .catch(() => void (this.#registered = false));
    if (!registration) return;

    // The very first version waits for a moment too, but replaces nothing.
    const look = () => (this.#waiting = registration.active && registration.waiting);
    const follow = () => registration.installing?.addEventListener('statechange', look);
    registration.addEventListener('updatefound', follow);
    follow();
    look();

    // An installed app may stay open for weeks. With no network there is nothing to find.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  }

  /** Starts the page again as the newer version. */
  update() {
    navigator.serviceWorker.onmessage = () => (this.heldByOtherTabs = true);
    const newer = this.#waiting;
    newer?.addEventListener('statechange', () => newer.state === 'activated' && location.reload());
    newer?.postMessage('take-over');
  }
}

export const versions = new Versions();
