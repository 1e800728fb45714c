// What is done about a screen whose files could not be fetched.
import { device } from './device.svelte';

const failedStyles = new Set<HTMLLinkElement>();

addEventListener(
  'error',
  ({ target }) => {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') failedStyles.add(target);
  },
  { capture: true },
);

/** Vite asks for a screen's styles only once, so a screen that loads at the second try would have none. */
export function retryStyles() {
  for (const link of failedStyles) link.replaceWith(link.cloneNode());
  failedStyles.clear();
}

/** A browser may remember a script that failed to load, until a reload. False if there can be none now. */
export async function reloadIfPossible(): Promise<boolean> {
  const possible = await device.canReload();
  if (possible) location.reload();
  return possible;
}
