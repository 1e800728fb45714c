import type { NewGame } from '../api';

/** Its deal has to be searched for, which can take a second. */
export const needsFinding = ({ winnable, marathon, practice }: NewGame) =>
  !!(winnable || marathon || (practice && 'winnable' in practice));

/** Whether such a deal is awaited away from a table. */
export const finding = $state({ offTable: false });
