import type { Component } from 'svelte';
import { KLONDIKES } from './games/klondike/chosen';

/** A screen gets its pattern's `:names` as props. */
type Load = () => Promise<{ default: Component<never> }>;

const table: Load = () => import('./games/GamePage.svelte');
const klondike: Load = () => import('./games/klondike/Start.svelte');
const practice: Load = () => import('./screens/practice/Practice.svelte');

export const routes: Record<string, Load> = {
  '/': () => import('./screens/Lobby.svelte'),
  '/tripeaks': () => import('./screens/Welcome.svelte'),
  '/vegas': table,
  ...Object.fromEntries(KLONDIKES.map((game) => [`/${game}`, klondike])),
  '/games/:id': table,
  '/daily': () => import('./screens/daily/Dailies.svelte'),
  '/practice': practice,
  '/practice/:game': practice,
  '/setup/:game': () => import('./screens/setup/SetUp.svelte'),
  '/review/:id': () => import('./screens/review/Review.svelte'),
  '/learn': () => import('./screens/learn/Learn.svelte'),
  '/learn/:id/:after': () => import('./screens/learn/PuzzlePage.svelte'),
  '/history': () => import('./screens/records/History.svelte'),
  '/statistics': () => import('./screens/records/Statistics.svelte'),
  '/ledger': () => import('./screens/records/Ledger.svelte'),
  '/leaderboard': () => import('./screens/records/Leaderboard.svelte'),
  '/account': () => import('./screens/account/Account.svelte'),
  '/link': () => import('./screens/account/FollowLink.svelte'),
};
