import type { Grade } from '../api';

/** Easiest first. */
export const GRADES: Grade[] = ['easy', 'medium', 'hard'];

/** The grade that a setting names. Any other text is a random deal. */
export const chosenGrade = (text: string) => GRADES.find((grade) => grade === text) ?? null;
