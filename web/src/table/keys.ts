/**
 * The shortcut that a key stands for: a Latin letter in lower case, a digit or `?`. Where a layout
 * has other signs on those keys, as Russian and French do, it goes by the key's place.
 */
export function shortcutOf({
  key,
  code,
  shiftKey,
}: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>): string | undefined {
  if (/^[a-z0-9?]$/i.test(key)) return key.toLowerCase();
  const [, letter, digit] = /^(?:Key([A-Z])|Digit(\d))$/.exec(code) ?? [];
  // A Latin layout may well have a comma where others have a letter.
  if (letter) return /^[ -~]$/.test(key) ? undefined : letter.toLowerCase();
  return shiftKey ? undefined : digit;
}
