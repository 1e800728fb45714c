const here = () => ({ path: location.pathname, search: location.search });

/** The address being shown. */
export const route = $state(here());

export function navigate(to: string, { replace = false } = {}) {
  const same = to === location.pathname + location.search;
  history[replace || same ? 'replaceState' : 'pushState'](null, '', to);
  followHistory();
}

export function followHistory() {
  Object.assign(route, here());
}

/** Keeps a plain click on a link to one of our own screens inside the page. */
export function followLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target) return;
  if (link.origin !== location.origin || link.hasAttribute('download')) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
}

/** The `:names` of `pattern` as they stand in `path`, or null if the path is another one. */
export function match(pattern: string, path: string): Record<string, string> | null {
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/?$`).exec(path);
  return found && { ...found.groups };
}
