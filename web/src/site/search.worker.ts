// The solver and the coach. It runs one search at a time, and stores nothing.
import start, { search, supply_network } from '#wasm/search.js';
import module from '#wasm/search_bg.wasm?url';
import type { FromSearcher, ToSearcher } from './messages';
import { unpack } from './packing';

const started = start({ module_or_path: module });
const say = (message: FromSearcher) => postMessage(message);

onmessage = async ({ data: { name, job, network } }: MessageEvent<ToSearcher>) => {
  try {
    const { memory } = await started;
    if (network) supply_network(network.game, unpack(new Uint8Array(network.weights)));
    say({ found: search(name, job), memoryBytes: memory.buffer.byteLength });
  } catch (error) {
    say({ broken: String(error) });
  }
};
