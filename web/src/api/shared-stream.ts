// A browser allows six connections to a host, so its tabs share one event stream: one tab holds it
// and passes the news on. Web Locks could choose that tab, but plain-HTTP addresses have none.
import type { JackpotWatcher } from './door';
import type { Jackpot } from './types';

/** How long a tab listens for a holder before it opens the stream itself. */
const ASKING_MS = 150;
const BEAT_MS = 1_000;
/** A holder this quiet has crashed or been frozen. */
const QUIET_MS = 3_000;

type Message =
  | { kind: 'asking' | 'leaving' | 'dropped' }
  /** Of two holders, the one with the higher `lot` gives way. */
  | { kind: 'holding'; lot: number; jackpot?: Jackpot };

export function shareAmongTabs(
  open: (watcher: JackpotWatcher) => () => void,
  watcher: JackpotWatcher,
): () => void {
  const tabs = new BroadcastChannel('jackpeak.stream');
  const post = (message: Message) => tabs.postMessage(message);
  const lot = Math.random();
  let held: { close: () => void; jackpot?: Jackpot } | undefined;
  let timer: ReturnType<typeof setTimeout>;

  function after(ms: number, act: () => void) {
    clearTimeout(timer);
    timer = setTimeout(act, ms);
  }

  function beat() {
    post({ kind: 'holding', lot });
    after(BEAT_MS, beat);
  }

  function hold() {
    const close = open({
      changed(jackpot) {
        if (held) held.jackpot = jackpot;
        watcher.changed(jackpot);
        post({ kind: 'holding', lot, jackpot });
      },
      dropped() {
        watcher.dropped();
        post({ kind: 'dropped' });
      },
    });
    held = { close };
    beat();
  }

  function letGo() {
    held?.close();
    held = undefined;
  }

  tabs.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.kind === 'dropped') watcher.dropped();
    else if (data.kind === 'holding') {
      if (held && lot < data.lot) return;
      letGo();
      if (data.jackpot) watcher.changed(data.jackpot);
      after(QUIET_MS, hold);
    } else if (held) post({ kind: 'holding', lot, jackpot: held.jackpot });
    // By lot, so that those left behind do not all open a stream at once.
    else if (data.kind === 'leaving') after(lot * ASKING_MS, hold);
  };
  post({ kind: 'asking' });
  after(ASKING_MS, hold);

  return () => {
    if (held) post({ kind: 'leaving' });
    letGo();
    clearTimeout(timer);
    tabs.close();
  };
}
