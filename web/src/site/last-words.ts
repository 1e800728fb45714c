// A question that this tab's last page may not have lived to see answered. It lasts through a reload.
import type { Question } from '../api/door';

const KEY = 'jackpeak.last-words.v1';

/** Where storage is full or forbidden nothing is noted, and a countdown runs on through a reload. */
function ifAllowed<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const lastWords = {
  note: (question: Question) =>
    ifAllowed(() => sessionStorage.setItem(KEY, JSON.stringify(question))),
  forget: () => ifAllowed(() => sessionStorage.removeItem(KEY)),

  take(): Question | null | undefined {
    const noted = ifAllowed(() => JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Question);
    this.forget();
    return noted;
  },
};
