// Runs the house's searches in workers of their own, so that no move waits for one.
import NETWORKS from 'virtual:networks';
import type { FromSearcher, Search, ToSearcher } from './messages';

/** WebAssembly never gives memory back, so a worker that has grown past this is replaced. */
const MOST_KEPT_BYTES = 24_000_000;

async function fetchNetwork(game: string, signal?: AbortSignal) {
  const url = NETWORKS[game];
  if (!url) throw new Error(`There is no network for ${game}.`);
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return { game, weights: await response.arrayBuffer() };
}

/** One worker, and the searches that wait their turn for it. */
class Lane {
  #worker: Worker | undefined;
  /** The networks that the worker has been given. */
  #networks = new Set<string>();
  #last: Promise<unknown> = Promise.resolve();

  run(search: Search, signal?: AbortSignal): Promise<string | null> {
    const found = this.#last
      .then(() => this.#runNow(search, signal))
      .catch((error: unknown) => {
        if (!signal?.aborted) console.error('A search failed:', error);
        return null;
      });
    this.#last = found;
    return found;
  }

  async #runNow({ name, job, network: game }: Search, signal?: AbortSignal): Promise<string> {
    const lacks = game !== null && !this.#networks.has(game);
    const network = lacks ? await fetchNetwork(game, signal) : undefined;
    signal?.throwIfAborted();
    const said = await this.#exchange({ name, job, network }, signal);
    if (network) this.#networks.add(network.game);
    if ('broken' in said || said.memoryBytes > MOST_KEPT_BYTES) this.#stop();
    if ('broken' in said) throw new Error(said.broken);
    return said.found;
  }

  #exchange(message: ToSearcher, signal?: AbortSignal): Promise<FromSearcher> {
    this.#worker ??= new Worker(new URL('./search.worker.ts', import.meta.url), { name: 'search' });
    const worker = this.#worker;
    return new Promise((resolve) => {
      const abandon = () => settle({ broken: 'stopped' });
      const settle = (said: FromSearcher) => {
        signal?.removeEventListener('abort', abandon);
        resolve(said);
      };
      signal?.addEventListener('abort', abandon);
      worker.onmessage = ({ data }: MessageEvent<FromSearcher>) => settle(data);
      worker.onerror = () => settle({ broken: 'the worker did not start' });
      worker.postMessage(message);
    });
  }

  /** A search never yields, so ending its worker is the one way to stop it. */
  #stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#networks.clear();
  }
}

// A hint need not wait for a review.
const [short, long] = [new Lane(), new Lane()];

/** The search's result, or null if it failed or `signal` stopped it. */
export const runSearch = (search: Search, signal?: AbortSignal): Promise<string | null> =>
  (search.long ? long : short).run(search, signal);
