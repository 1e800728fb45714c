import { t } from '../../text';
import type { KeyLine } from '../KeysDialog.svelte';

export const KEYS: KeyLine[] = [
  [[t('keys-arrows')], t('keys-among-uncovered')],
  [[t('keys-enter')], t('keys-play')],
  [['A', '2–9', 'T', 'J', 'Q', 'K'], t('keys-play-rank')],
  [['W'], t('keys-to-waste')],
  [['P'], t('keys-pause')],
  [['N', 'E'], t('keys-restart-exit')],
];
