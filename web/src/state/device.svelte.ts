// What this browser keeps of the static site.

class Device {
  /** The browser has promised not to erase the games to make room. Unknown until it has said. */
  lasting: boolean | undefined = $state();

  async look() {
    // Plain HTTP has no `navigator.storage`.
    this.lasting = (await navigator.storage?.persisted().catch(() => false)) ?? false;
  }
}

export const device = new Device();
