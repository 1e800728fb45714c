import { addressOf, linkTo } from './links';

const here = () => addressOf(location) ?? { path: '/', search: '' };

/** The address being shown. */
export const route = $state(here());

export function navigate(to: string, { replace = false } = {}) {
  const { path, search } = here();
  history[replace || to === path + search ? 'replaceState' : 'pushState'](null, '', linkTo(to));
  followHistory();
}

/** What stands after the address's `#`. It is taken out, so that no history or bookmark keeps it. */
export function takeFragment(): string {
  const fragment = location.hash.slice(1);
  navigate(route.path + route.search, { replace: true });
  return fragment;
}

export function followHistory() {
  Object.assign(route, here());
}

/** Keeps a plain click on a link to one of our own screens inside the page. */
export function followLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target) return;
  const address = addressOf(link);
  if (!address || link.hasAttribute('download')) return;
  event.preventDefault();
  navigate(address.path + address.search);
}

/** The `:names` of `pattern` as they stand in `path`, or null if the path is another one. */
export function match(pattern: string, path: string): Record<string, string> | null {
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/?$`).exec(path);
  return found && { ...found.groups };
}
