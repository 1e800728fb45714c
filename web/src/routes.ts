import type { Component } from 'svelte';

/** A screen gets its pattern's `:names` as props. */
type Load = () => Promise<{ default: Component<never> }>;

const table: Load = () => import('./games/GamePage.svelte');

export const routes: Record<string, Load> = {
  '/vegas': table,
  '/games/:id': table,
};
