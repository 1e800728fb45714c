// localStorage may be full, forbidden or hold junk. None of that may stop a game.

/** What could not be stored. It holds until the page is closed. */
const unsaved = new Map<string, string>();

/** The object stored under `key`, or an empty one. Its values still need checking. */
export function load(key: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? '{}');
    return typeof value === 'object' ? { ...value } : {};
  } catch {
    return {};
  }
}

/** False if it will not outlast the page. */
export function save(key: string, value: object): boolean {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  return !unsaved.has(key);
}

/** Calls `changed` whenever another tab saves under `key`. */
export function watch(key: string, changed: () => void) {
  window.addEventListener('storage', (event) => event.key === key && changed());
}
