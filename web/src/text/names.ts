// What things are called, where a name stands alone. Inside a sentence, the message names them.
import type { Form, Game, Grade, Me, Practice } from '../api';
import { t } from './catalogue';
import { day } from './format';

export const passesName = (passes: number) => t('name-passes', { passes });

export const gameName = (game: Game, passes?: number | null) =>
  passes
    ? t('name-limited-game', { game, passes: passesName(passes) })
    : t('name-game', { game, form: 'plain' });

/** A winnable deal's grade, or "Random". */
export const gradeName = (grade: Grade | null) => t('name-deal', { grade });

export const formName = (form: Form) => t('name-form', { form });

export const limitName = (seconds: number) =>
  seconds % 60 ? t('name-seconds', { seconds }) : t('name-minutes', { minutes: seconds / 60 });

export function practiceName({ source, number, grade, date }: Practice): string {
  if (date) return t('name-daily', { day: day(new Date(`${date}T12:00`)) });
  if (source === 'retry') return t('name-retry');
  if (grade) return t('name-graded', { grade });
  return number ? t('name-numbered', { number: String(number) }) : t('name-practice');
}

/** A house for one has nobody else in it. */
export const playerName = (name: string | null, me: Me | null) =>
  name ?? (me?.shared ? t('name-guest') : t('name-you'));
