// Publishes the coach's networks for the site, in a form that a host's gzip makes an eighth smaller.
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../crates/coach/weights/', import.meta.url);

/**
 * A network is 16-bit weights, most of them near zero. With each sign in the lowest bit, and all the
 * low bytes before all the high ones, they compress much better.
 */
export function pack(bytes) {
  const weights = new Int16Array(Uint8Array.from(bytes).buffer);
  const folded = Array.from(weights, (weight) => (weight << 1) ^ (weight >> 15));
  return Uint8Array.from([...folded, ...folded.map((it) => it >> 8)]);
}

/** A Vite plugin: `virtual:networks` gives the address of each network, by its name. */
export function networks() {
  const id = 'virtual:networks';
  return {
    name: 'networks',
    resolveId: (wanted) => (wanted === id ? `\0${id}` : null),
    load(wanted) {
      if (wanted !== `\0${id}`) return null;
      const names = readdirSync(FOLDER).filter((name) => name.endsWith('.bin'));
      const entries = names.map((name) => {
        const source = pack(readFileSync(new URL(name, FOLDER)));
        const file = this.emitFile({ type: 'asset', name, source });
        return `'${name.replace('.bin', '')}': import.meta.ROLLUP_FILE_URL_${file}`;
      });
      return `export default { ${entries.join(', ')} };`;
    },
  };
}
