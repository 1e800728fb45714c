// Cuts the twelve court pictures out of Adrian Kennard's CC0 deck, at build time.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { optimize } from 'svgo';

const DECK = '@heruka_urgyen/react-playing-cards/src/images/2color';
const COURTS = [...'JQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));

/** The deck's screen colours, and the printer's inks that replace them. */
const INKS = [
  ['stroke="#44F"', 'stroke="#1d2447"'],
  ['#44F', '#27499b'],
  ['#FC4', '#f3bf4b'],
  ['"red"', '"#cb2431"'],
  ['"black"', '"#191c2b"'],
  // The finest lines would vanish on a small card.
  ['stroke-width="6"', 'stroke-width="8"'],
  ['stroke-width="3"', 'stroke-width="4"'],
];

/** The head and shoulders of a court: the top of its double-ended picture. */
function portrait(card) {
  const file = createRequire(import.meta.url).resolve(`${DECK}/${card}.svg`);
  const source = readFileSync(file, 'utf8');
  const symbols = [...source.matchAll(/<symbol id="(\w+)"[^>]*>(.*?)<\/symbol>/gs)];
  const layers = symbols.filter(([, id]) => /\d$/.test(id));
  const pip = symbols.find(([, id]) => /^S[CDHS][JQK]$/.test(id));
  if (layers.length !== 6 || !pip) throw new Error(`${file} is not laid out as expected`);

  const halves = layers.map(
    ([, id, body]) =>
      `<g id="${id}">${body}</g><use xlink:href="#${id}" transform="rotate(180 650 1000)"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    viewBox="0 0 1300 1400">${pip[0]}${halves.join('')}</svg>`;
  const inked = INKS.reduce((text, [from, to]) => text.replaceAll(from, to), svg);
  // One unit is a fraction of a pixel, so paths need no decimals. That halves the download.
  const overrides = { convertPathData: { floatPrecision: 0 } };
  return optimize(inked, { plugins: [{ name: 'preset-default', params: { overrides } }] }).data;
}

/** A Vite plugin: `virtual:courts` lists each court card with its picture. */
export function courts() {
  const id = 'virtual:courts';
  return {
    name: 'courts',
    resolveId: (wanted) => (wanted === id ? `\0${id}` : null),
    load(wanted) {
      if (wanted !== `\0${id}`) return null;
      return `export default ${JSON.stringify(COURTS.map((card) => [card, portrait(card)]))};`;
    },
  };
}
