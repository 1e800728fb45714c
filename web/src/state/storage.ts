// localStorage may be full, forbidden or hold junk. None of that may stop a game.

/** The object stored under `key`, or an empty one. Its values still need checking. */
export function load(key: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(key) ?? '{}');
    return typeof value === 'object' ? { ...value } : {};
  } catch {
    return {};
  }
}

export function save(key: string, value: object) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The value still holds until the page is closed.
  }
}
