// How fast things move: the player's setting, unless their system asks for no motion.
import { prefersReducedMotion } from 'svelte/motion';
import { settings } from './settings.svelte';

/** How long each takes over a thing, as a share of the normal time. */
export const SPEEDS: Record<string, number> = { slow: 1.8, normal: 1, fast: 0.55, off: 0.55 };

export const motion = {
  /** Nothing is to be animated. */
  get off() {
    return settings.speed === 'off' || prefersReducedMotion.current;
  },
  /** A normal time at the chosen speed. Moves that play themselves need one with no motion too. */
  paced: (ms: number) => ms * (SPEEDS[settings.speed] ?? 1),
};

$effect.root(() => {
  $effect(() => {
    document.documentElement.style.setProperty('--pace', String(motion.off ? 0 : motion.paced(1)));
  });
});
