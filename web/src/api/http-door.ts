// The door to the `jackpeak` program.
import type { Door, JackpotWatcher, Question, Reply } from './door';
import { shareAmongTabs } from './shared-stream';
import type { Jackpot, Problem } from './types';

const PREFIX = '/api/v1';
const GATEWAY_FAULTS = [502, 504];
const REOPEN_MS = 10_000;

async function exchange<Answer>(
  { method, path, query, body, headers, signal, keepalive }: Question,
  read: (response: Response) => Promise<Answer>,
): Promise<Reply<Answer>> {
  const search = new URLSearchParams(query).toString();
  const type = body === undefined ? undefined : { 'content-type': 'application/json' };
  try {
    const response = await fetch(PREFIX + path + (search && `?${search}`), {
      method,
      headers: { ...type, ...headers },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal,
      keepalive,
    });
    if (response.ok) return { answer: await read(response) };
    const problem = (await response.json()) as Problem;
    // A server that has lost its database, like a proxy that has lost its server, cannot say either.
    const unsure = problem.code === 'storage' || GATEWAY_FAULTS.includes(response.status);
    return unsure ? 'silence' : { problem };
  } catch {
    // A proxy's error page is not JSON, and so counts as no answer too.
    return 'silence';
  }
}

function openStream(watcher: JackpotWatcher): () => void {
  let events: EventSource;
  let reopen: ReturnType<typeof setTimeout>;
  const open = () => {
    events = new EventSource(`${PREFIX}/jackpot/events`);
    events.onmessage = ({ data }: MessageEvent<string>) =>
      watcher.changed(JSON.parse(data) as Jackpot);
    events.onerror = () => {
      watcher.dropped();
      // The browser reopens a dropped stream by itself, but not a refused one.
      if (events.readyState === EventSource.CLOSED) reopen = setTimeout(open, REOPEN_MS);
    };
  };
  open();
  return () => {
    clearTimeout(reopen);
    events.close();
  };
}

export const door: Door = {
  send: (question) =>
    exchange(question, async (response) => (response.status === 204 ? undefined : response.json())),
  download: (question) => exchange(question, (response) => response.blob()),
  watchJackpot: (watcher) => shareAmongTabs(openStream, watcher),
};
