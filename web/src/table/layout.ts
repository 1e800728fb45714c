import { MediaQuery } from 'svelte/reactivity';
import type { Game } from '../api';
import { settings } from '../state/settings.svelte';
import type { Layout, Size } from './geometry';
import { KINDS } from './kinds';

const finger = new MediaQuery('pointer: coarse');

/** A game's layout for this device and this player's hand. */
export function layoutFor(game: Game, size: Size): Layout {
  const { leftHanded, stockBelow, large } = settings;
  return KINDS[game].layout(size, { finger: finger.current, leftHanded, stockBelow, large });
}
