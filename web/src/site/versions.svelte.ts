// Looks out for a newer version of the site, and changes to it.
import type { TakeOverRefusal, ToServiceWorker } from './service-messages';

class Versions {
  /** A newer version that is stored whole, and waits. */
  #waiting: ServiceWorker | null = $state(null);
  /** Why the last `update` did nothing. */
  refusal: TakeOverRefusal | undefined = $state();
  #followed: ServiceWorkerRegistration | undefined;

  constructor() {
    // An installed app may stay open for weeks. With no network there is nothing to find.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.#followed?.update().catch(() => undefined);
    });
  }

  get hasNewer(): boolean {
    return this.#waiting !== null;
  }

  follow(registration: ServiceWorkerRegistration) {
    if (registration === this.#followed) return;
    this.#followed = registration;
    // The very first version waits for a moment too, but replaces nothing.
    const look = () => (this.#waiting = registration.active && registration.waiting);
    const follow = () => registration.installing?.addEventListener('statechange', look);
    registration.addEventListener('updatefound', follow);
    follow();
    look();
  }

  /** Starts the page again as the newer version. */
  update() {
    navigator.serviceWorker.onmessage = ({ data }) => (this.refusal = data);
    const newer = this.#waiting;
    newer?.addEventListener('statechange', () => newer.state === 'activated' && location.reload());
    newer?.postMessage('take-over' satisfies ToServiceWorker);
  }
}

export const versions = new Versions();
