import type { Component } from 'svelte';

/** A screen gets its pattern's `:names` as props. */
type Load = () => Promise<{ default: Component<never> }>;

const table: Load = () => import('./games/GamePage.svelte');
const practice: Load = () => import('./rooms/practice/Practice.svelte');

export const routes: Record<string, Load> = {
  '/': () => import('./rooms/Lobby.svelte'),
  '/tripeaks': () => import('./rooms/Welcome.svelte'),
  '/vegas': table,
  '/games/:id': table,
  '/practice': practice,
  '/practice/:game': practice,
  '/review/:id': () => import('./rooms/review/Review.svelte'),
  '/history': () => import('./rooms/records/History.svelte'),
  '/statistics': () => import('./rooms/records/Statistics.svelte'),
  '/ledger': () => import('./rooms/records/Ledger.svelte'),
  '/leaderboard': () => import('./rooms/records/Leaderboard.svelte'),
  '/account': () => import('./rooms/account/Account.svelte'),
};
