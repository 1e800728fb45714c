import { MediaQuery } from 'svelte/reactivity';
import { settings } from '../state/settings.svelte';
import type { Layout, Size } from './geometry';
import type { Kind } from './kind';

const finger = new MediaQuery('pointer: coarse');

/** A game's layout for this device and this player's hand. */
export function layoutFor(kind: Kind, size: Size): Layout {
  const { leftHanded, stockBelow, large } = settings;
  return kind.layout(size, { finger: finger.current, leftHanded, stockBelow, large });
}
