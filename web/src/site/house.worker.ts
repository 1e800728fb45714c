// The house, off the page's thread. It keeps nothing in memory from one question to the next.
import startExtras, * as extras from '#wasm/extras.js';
import extrasModule from '#wasm/extras_bg.wasm?url';
import startPlay, * as play from '#wasm/play.js';
import playModule from '#wasm/play_bg.wasm?url';
import type { Reply } from '../api/door';
import type { Problem } from '../api/types';
import { fetchDailies } from './dailies';
import { NAME } from './database';
import { type Asked, type FromHouse, JACKPOT_CHANNEL, type ToHouse } from './messages';
import { Pieces } from './pieces';
import { Store } from './store';

/** The refusal of a question whose module or dailies could not be fetched. `reason` in `text` has its words. */
const NOT_DOWNLOADED = { status: 503, code: 'not_downloaded' } as Problem;

const say = (message: FromHouse) => postMessage(message);

const playStarted = startPlay({ module_or_path: playModule });
let extrasStarted: Promise<unknown> | undefined;
const news = new BroadcastChannel(JACKPOT_CHANNEL);
const store = new Store(NAME, () => news.postMessage(null), say);
/** The questions that wait for a search. */
const searching = new Map<number, (found: string | null) => void>();

const searcherFor = (id: number, notDownloaded: () => void): play.Searcher => ({
  run: (name, job, network, long) =>
    new Promise((resolve) => {
      searching.set(id, resolve);
      say({ id, search: { name, job, network: network ?? null, long } });
    }),
  dailies: async (year) => (await fetchDailies(year)) ?? (notDownloaded(), null),
});

function forRust({ method, path, query, headers, body = '' }: Asked, answer: Pieces): play.Asked {
  const file = () => (typeof body === 'string' ? new Blob([body]) : body);
  return {
    method,
    path,
    query: new URLSearchParams(query).toString(),
    key: headers?.['idempotency-key'],
    async body(most) {
      if (typeof body === 'string') return body.length > most ? undefined : body;
      // A file that has gone since it was picked is as one with nothing in it.
      return body.size > most ? undefined : body.text().catch(() => '');
    },
    get size() {
      return file().size;
    },
    // It must not wait, since a load reads the file inside its transaction.
    read(from, into) {
      const bytes = new FileReaderSync().readAsArrayBuffer(file().slice(from, from + into.length));
      into.set(new Uint8Array(bytes));
      return bytes.byteLength;
    },
    write: (piece) => answer.add(piece),
  };
}

/** If it cannot be fetched now, play goes on, and the next question that needs it tries again. */
async function loadExtras(): Promise<boolean> {
  extrasStarted ??= startExtras({ module_or_path: extrasModule });
  try {
    await extrasStarted;
    return true;
  } catch {
    extrasStarted = undefined;
    return false;
  }
}

async function ask(id: number, asked: Asked, asFile: boolean): Promise<Reply> {
  const pieces = new Pieces();
  let lacksFile = false;
  const searcher = searcherFor(id, () => (lacksFile = true));
  const question = [store, searcher, forRust(asked, pieces)] as const;
  await playStarted;
  let reply = await play.answer(...question);
  if (!reply && (await loadExtras())) reply = await extras.answer(...question);
  if (!reply || lacksFile) return { problem: NOT_DOWNLOADED };
  const [type, text] = reply;
  if (type === 'application/problem+json') return { problem: JSON.parse(text) as Problem };
  return { answer: asFile ? pieces.file(text, type) : JSON.parse(text) };
}

onmessage = ({ data }: MessageEvent<ToHouse>) => {
  if ('close' in data) return store.close();
  const { id } = data;
  if ('found' in data) {
    searching.get(id)?.(data.found);
    searching.delete(id);
  } else
    ask(id, data.question, data.asFile).then(
      (reply) => say({ id, reply }),
      (error: unknown) => say({ broken: String(error) }),
    );
};

// A panic in the middle of a question rejects no promise of ours.
onunhandledrejection = ({ reason }) => say({ broken: String(reason) });
