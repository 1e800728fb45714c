// The modules that scripts/site makes of crates/browser/src/bin. They are described here, so that
// the page can be checked without building them.

declare module '#wasm/play.js' {
  export interface Searcher {
    run(
      name: string,
      job: string,
      network: string | undefined,
      long: boolean,
    ): Promise<string | null>;
    dailies(year: number): Promise<string | null>;
  }
  export interface Asked {
    method: string;
    path: string;
    query: string;
    key: string | undefined;
    body(most: number): Promise<string | undefined>;
    size: number;
    read(from: number, into: Uint8Array): number;
    write(piece: string): void;
  }
  export default function start(from: { module_or_path: string }): Promise<unknown>;
  export function answer(
    store: import('./store').Store,
    searcher: Searcher,
    asked: Asked,
  ): Promise<[type: string, text: string] | undefined>;
}

declare module '#wasm/extras.js' {
  export { answer, default } from '#wasm/play.js';
}

declare module '#wasm/search.js' {
  export default function start(from: {
    module_or_path: string;
  }): Promise<{ memory: WebAssembly.Memory }>;
  export function supply_network(game: string, weights: Uint8Array): void;
  export function search(name: string, job: string): string;
}

declare module 'virtual:networks' {
  /** The address of each network, by its name. Made by `art/networks.js`. */
  const addresses: Partial<Record<string, string>>;
  export default addresses;
}

/** Only workers have it, and the page is checked with a window's types. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
