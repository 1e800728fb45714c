// An address, such as `/history?game=vegas`, names a screen. The program serves the page at every
// address. A static host has only its files, so on the site the address stands after a `#`.
import { ON_SITE } from '../api/which-door';

/** The `href` of a link to an address. Anything else is left as it is. */
export const linkTo = (address: string): string =>
  ON_SITE && address.startsWith('/') ? `#${address}` : address;

/** A link to an address that works from anywhere. */
export const wholeLinkTo = (address: string): string =>
  new URL(linkTo(address), location.origin + location.pathname).href;

/** Whether the page's links open on this computer alone. */
export const isLocal = () => ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

/** The `href` of a file that is published beside the page. */
export const linkToFile = (name: string): string => import.meta.env.BASE_URL + name;

/** The address that a link leads to, or null if it leads out of the page. */
export function addressOf(link: Pick<URL, 'origin' | 'pathname' | 'search' | 'hash'>) {
  if (link.origin !== location.origin) return null;
  if (!ON_SITE) return { path: link.pathname, search: link.search };
  if (link.pathname !== location.pathname) return null;
  const [, path = '/', search = ''] = /^#(\/[^?]*)(\?.*)?$/.exec(link.hash) ?? [];
  return { path, search };
}
