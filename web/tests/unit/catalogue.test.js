import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@fluent/syntax';
import { expect, test } from 'vitest';

const read = (folder, name) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => name.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'));

const entries = read('src/text/en', /\.ftl$/).flatMap((source) => parse(source).body);
const messages = entries.filter(({ type }) => type === 'Message').map(({ id }) => id.name);

const code = read('src', /\.(ts|svelte)$/).join('\n');
const asked = [...code.matchAll(/(?:\bt\(\s*'|<Rich\s+id=")([\w-]+)['"]/g)].map(([, id]) => id);

const program = process.env.JACKPEAK_BIN ?? '../target/debug/jackpeak';
const { schemas } = JSON.parse(execFileSync(program, ['openapi'])).components;
const causes = schemas.CauseCode.enum.map((cause) => `cause-${cause}`);

const without = (these, those) => these.filter((id) => !those.includes(id));

test('every file of the catalogue can be read, and no id is given twice', () => {
  expect(entries.filter(({ type }) => type === 'Junk').map(({ content }) => content)).toEqual([]);
  expect(messages.filter((id, at) => messages.indexOf(id) !== at)).toEqual([]);
});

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
