// The offline copy holds only the languages that have been used, in a cache of their own.
const CACHE = 'jackpeak-words';

/** The language in a file's name, if it is a language's file. */
export const languageIn = (url: string) => /assets\/words\.(\w+)\./.exec(url)?.[1];

export const keptWords = () => caches.open(CACHE);

/** Stores a language's file unless it is there, and gives it. */
export async function keepWords(file: Request | string): Promise<Response> {
  const kept = await keptWords();
  if (!(await kept.match(file))) await kept.add(file);
  return (await kept.match(file)) ?? Response.error();
}
