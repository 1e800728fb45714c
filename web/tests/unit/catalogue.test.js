import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/text/languages';
import { CODES, entriesOf, messagesOf } from '../support/words.js';

const read = (folder, name) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => name.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'));

const english = messagesOf('en');
const messages = [...english.keys()];

const code = read('src', /\.(ts|svelte)$/).join('\n');
const asked = [...code.matchAll(/(?:\bt\(\s*'|<Rich\s+id=")([\w-]+)['"]/g)].map(([, id]) => id);

const program = process.env.JACKPEAK_BIN ?? '../target/debug/jackpeak';
const { schemas } = JSON.parse(execFileSync(program, ['openapi'])).components;
const causes = schemas.CauseCode.enum.map((cause) => `cause-${cause}`);

const without = (these, those) => these.filter((id) => !those.includes(id));

test('every message that the page asks for is there', () => {
  expect(without(asked, messages)).toEqual([]);
});

test('every cause that the house can give has a message', () => {
  expect(causes).toContain('cause-needs_king');
  expect(without(causes, messages)).toEqual([]);
});

test('every message is used', () => {
  expect(without(messages, [...asked, ...causes])).toEqual([]);
});

test('only a cause is looked up by an id that these tests cannot see', () => {
  expect(code.match(/\bt\((?!\s*'[\w-]+'\s*[,)])[^,)]*|<Rich(?!\s+id=")\s+\S*/g)).toEqual(['t(id']);
});

test('no hint or refusal uses our own terms', () => {
  const ours = /\b(home|bare|house|assisted|marks|honest play|in touch)\b/i;
  const words = (id) => ofType(english.get(id), 'TextElement').map(({ value }) => value);
  expect(causes.filter((id) => words(id).some((text) => ours.test(text)))).toEqual([]);
});

test('every language on offer has a folder, and every folder is on offer', () => {
  expect(CODES).toEqual(LANGUAGE_CODES.toSorted());
});

const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];
/** They change how a value is spelt, which is each language's own affair. */
const SPELLINGS = ['CAPITAL', 'PLACE'];

const nodesIn = (node) =>
  node && typeof node === 'object' ? [node, ...Object.values(node).flatMap(nodesIn)] : [];
const ofType = (pattern, type) => nodesIn(pattern).filter((node) => node.type === type);

/** `$card`, `CARD($card)` or `DOOR()`. */
function written({ type, id, arguments: given }) {
  if (type === 'VariableReference') return `$${id.name}`;
  if (type !== 'FunctionReference') return id?.name;
  const inner = given.positional.map(written).join();
  return SPELLINGS.includes(id.name) ? inner : `${id.name}(${inner})`;
}

/** What a message shows besides its words, and the cases other than numbers that it tells apart. */
function slotsOf(pattern) {
  const selects = ofType(pattern, 'SelectExpression');
  const isCase = ({ key }) => key.name && !PLURALS.includes(key.name);
  return {
    shown: [
      ...ofType(pattern, 'Placeable').flatMap(({ expression }) => written(expression) ?? []),
      ...ofType(pattern, 'TextElement').flatMap(({ value }) => value.match(/<[^>]+>/g) ?? []),
    ],
    selectors: selects.map(({ selector }) => written(selector)),
    cases: selects.flatMap(({ selector, variants }) =>
      variants.filter(isCase).map(({ key }) => `${written(selector)} [${key.name}]`),
    ),
  };
}

/** The page passes these to the names, whether or not English has a use for them. */
const ALSO_PASSED = {
  'name-card': ['$number', '$form'],
  'name-suit': ['$form'],
  'name-pile': ['$form'],
  'name-game': ['$form'],
};
/** A language has its own forms of a name, and its own endings of a place. */
const isGrammar = (id, slot) =>
  /^name-(card|rank|suit|pile|game|place)$/.test(id) && /^\$(form|ending)/.test(slot);

/** How a translation of the message `id` differs from the English in more than its words. */
function slotFaults(id, pattern) {
  const [ours, theirs] = [slotsOf(english.get(id)), slotsOf(pattern)];
  const variables = ofType(english.get(id), 'VariableReference').map(written);
  const passed = [...variables, ...ours.selectors, ...(ALSO_PASSED[id] ?? [])];
  const cases = (slots) => slots.cases.filter((slot) => !isGrammar(id, slot));
  // A name may be spelt out for each value, where English shows the value.
  const shown = id.startsWith('name-') ? [...theirs.shown, ...theirs.selectors] : theirs.shown;
  const lacking = [...without(ours.shown, shown), ...without(cases(ours), cases(theirs))];
  const unknown = [
    ...without(theirs.shown, [...ours.shown, ...ours.selectors]),
    ...without(theirs.selectors, passed),
    ...without(cases(theirs), cases(ours)),
  ];
  return [
    ...new Set([
      ...lacking.map((slot) => `${id} lacks ${slot}`),
      ...unknown.map((slot) => `${id} has an unknown ${slot}`),
    ]),
  ];
}

test.each([
  ['name-daily = Jour', ['name-daily lacks $day']],
  ['name-daily = { $day } { $jour }', ['name-daily has an unknown $jour']],
  [
    'vegas-refill = { $pence }',
    ['vegas-refill lacks MONEY($pence)', 'vegas-refill has an unknown $pence'],
  ],
  ['history-points = { $points } <unit>points', ['history-points lacks </unit>']],
  [
    'name-draw = { $game ->\n [k3] 3\n *[klondike1] 1\n }',
    ['name-draw lacks $game [klondike3]', 'name-draw has an unknown $game [k3]'],
  ],
])('a wrong placeholder is noticed: %s', (source, faults) => {
  const [{ id, value }] = parse(source).body;
  expect(slotFaults(id.name, value)).toEqual(faults);
});

describe.each(CODES)('%s', (code) => {
  const entries = entriesOf(code);
  const own = messagesOf(code);
  const all = [...own.values()];

  test('every file can be read, and no id is given twice', () => {
    expect(entries.filter(({ type }) => type === 'Junk').map(({ content }) => content)).toEqual([]);
    expect(entries.filter(({ type }) => type === 'Message')).toHaveLength(own.size);
  });

  test('it has every message, and no other', () => {
    expect(without(messages, [...own.keys()])).toEqual([]);
    expect(without([...own.keys()], messages)).toEqual([]);
  });

  test('each message has the placeholders, tags and cases of the English', () => {
    expect([...own].flatMap(([id, pattern]) => slotFaults(id, pattern))).toEqual([]);
  });

  test('its plurals are those of the language', () => {
    const { pluralCategories } = new Intl.PluralRules(LANGUAGES[code].tag).resolvedOptions();
    const counted = [...own].filter(([id]) => id !== 'name-place');
    const keys = ofType(counted, 'Variant').map(({ key }) => key.name);
    expect(without(keys, pluralCategories).filter((key) => PLURALS.includes(key))).toEqual([]);
  });

  test('each form of a name that a sentence asks for is there', () => {
    const forms = ofType(all, 'NamedArgument').map(({ value }) => `$form [${value.value}]`);
    expect(without(forms, slotsOf(all).cases)).toEqual([]);
  });
});
