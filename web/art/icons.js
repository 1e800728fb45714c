// A phone's home screen takes no SVG, so the icon is also drawn as PNG at build time.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

/** A Vite plugin that writes icon-192.png and icon-512.png. */
export const icons = () => ({
  name: 'icons',
  async generateBundle() {
    const wasm = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
    await initWasm(readFileSync(wasm));
    // The phone rounds the corners itself, and a gradient would make the files five times as large.
    const square = readFileSync(new URL('../public/icon.svg', import.meta.url), 'utf8').replace(
      /rx="\d+" fill="url\(#felt\)"/,
      'fill="#0e6240"',
    );
    for (const value of [192, 512]) {
      const source = new Resvg(square, { fitTo: { mode: 'width', value } }).render().asPng();
      this.emitFile({ type: 'asset', fileName: `icon-${value}.png`, source });
    }
  },
});
