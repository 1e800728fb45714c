import { whole } from '../text';

export const count = (number: number, noun: string) =>
  `${whole(number)} ${noun}${number === 1 ? '' : 's'}`;
