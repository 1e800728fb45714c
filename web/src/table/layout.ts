import { MediaQuery } from 'svelte/reactivity';
import type { Game } from '../api';
import { settings } from '../state/settings.svelte';
import type { Layout, Size } from './geometry';
import { triPeaksLayout } from './layout-tripeaks';
import { vegasLayout } from './layout-vegas';

const finger = new MediaQuery('pointer: coarse');

/**
 * Vegas' stock lies on the left by custom, but under the right thumb on a touch screen.
 * The left-handed setting mirrors either game.
 */
export function layoutFor(game: Game, room: Size): Layout {
  return game === 'vegas'
    ? vegasLayout(room, finger.current !== settings.leftHanded)
    : triPeaksLayout(room, settings.leftHanded);
}
