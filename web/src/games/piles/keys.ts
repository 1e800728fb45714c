import { t } from '../../text';
import type { KeyLine } from '../KeysDialog.svelte';

export const KEYS: KeyLine[] = [
  [[t('keys-arrows')], t('keys-among-piles')],
  [[t('keys-enter')], t('keys-as-click')],
  [[t('keys-space')], t('keys-pick-up')],
  [[t('keys-escape')], t('keys-put-back')],
  [['1–7', 'F'], t('keys-to-pile')],
  [['W'], t('keys-to-waste')],
  [['S'], t('keys-send-safe')],
  [['G'], t('keys-finish')],
  [['N', 'E'], t('keys-new-end')],
];
