// The names of Vegas' milestones. The cards that each takes come with the view.

const NAMES = ['profit', 'half', 'double', 'jackpot'] as const;

export interface Progress {
  /** How many milestones have been reached. */
  passed: number;
  /** The last of them. */
  reached: (typeof NAMES)[number] | undefined;
  /** The next one, or the jackpot once it is won. */
  next: (typeof NAMES)[number];
  /** The cards that `next` takes. */
  goal: number;
}

export function progress(cards: number, milestones: number[]): Progress {
  const passed = milestones.filter((needed) => cards >= needed).length;
  return {
    passed,
    reached: NAMES[passed - 1],
    next: NAMES[passed] ?? 'jackpot',
    goal: milestones[passed] ?? cards,
  };
}
