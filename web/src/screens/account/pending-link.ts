// The sign-in link that this tab is following. It is out of the address, but outlasts a reload.
import type { LinkToken } from '../../api';
import { randomHex } from '../../state/fairness.svelte';
import { takeFragment } from '../../state/router.svelte';

const KEY = 'jackpeak.link.v1';

type Link = Required<LinkToken>;

function kept(): Partial<Link> {
  try {
    return { ...(JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<Link>) };
  } catch {
    return {};
  }
}

function keep(link: Link | undefined) {
  try {
    if (link) sessionStorage.setItem(KEY, JSON.stringify(link));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Where storage is forbidden, the link lasts until a reload.
  }
}

/** The link in the address, or else the one from before a reload. */
export function takeLink(): Link {
  const before = kept();
  // A link pasted from a sentence may bring its full stop along.
  const token = takeFragment().replace(/\W+$/, '') || (before.token ?? '');
  const link = { token, key: (token === before.token && before.key) || randomHex() };
  keep(link);
  return link;
}

export const forgetLink = () => keep(undefined);
