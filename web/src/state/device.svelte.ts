// What this browser keeps of the static site. `site/offline-copy.ts` fills in the offline copy's part.

class Device {
  /** The browser has promised not to erase the games to make room. Unknown until it has said. */
  lasting: boolean | undefined = $state();
  /** Whether every file is stored. `never`: this browser cannot store them. */
  offline: 'ready' | 'storing' | 'never' | undefined = $state();
  checkOffline = () => {};
  /** False if a reload would end on the browser's error page, which an installed app cannot leave. */
  canReload = () => Promise.resolve(true);

  async look() {
    // Plain HTTP has no `navigator.storage`.
    this.lasting = (await navigator.storage?.persisted().catch(() => false)) ?? false;
  }
}

export const device = new Device();
