// The catalogues as the tests read them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@fluent/syntax';

const FOLDER = join(import.meta.dirname, '../../src/text/words');

export const CODES = readdirSync(FOLDER);

/** All that a language's files hold: messages, comments, and whatever could not be read. */
export const entriesOf = (code) =>
  readdirSync(join(FOLDER, code))
    .filter((file) => file.endsWith('.ftl'))
    .flatMap((file) => parse(readFileSync(join(FOLDER, code, file), 'utf8')).body);

export const messagesOf = (code) =>
  new Map(
    entriesOf(code)
      .filter(({ type }) => type === 'Message')
      .map(({ id, value }) => [id.name, value]),
  );

/** The fixed words of a pattern, by way of the variants that have one of `keys`, or the defaults. */
const stretches = ({ elements }, keys) =>
  elements.flatMap(({ value, expression }) => {
    if (!expression) return value.replaceAll('\n', ' ').split(/<[^>]+>/);
    const { variants = [] } = expression;
    const variant =
      variants.find(({ key }) => keys.includes(key.name ?? key.value)) ??
      variants.find((it) => it.default);
    return variant ? stretches(variant.value, keys) : [];
  });

/** Gives `say(id, ...keys)`: the longest stretch of that message which has no placeholder. */
export function wordsOf(code) {
  const messages = messagesOf(code);
  return (id, ...keys) =>
    stretches(messages.get(id), keys.map(String))
      .map((text) => text.trim())
      .toSorted((a, b) => b.length - a.length)[0];
}
