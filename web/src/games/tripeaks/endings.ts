import type { Ending, TriPeaksView } from '../../api';
import { t } from '../../text';

export function endingTitle({ ending }: TriPeaksView): string {
  const titles: Record<Ending, string> = {
    cleared: t('result-cleared'),
    out_of_time: t('result-out-of-time'),
    out_of_moves: t('result-out-of-cards'),
    ended: t('result-ended'),
  };
  return titles[ending ?? 'ended'];
}
