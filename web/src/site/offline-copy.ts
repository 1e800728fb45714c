// The page's side of the offline copy: it has the copy made, checked, and mended until it is whole.
import { connection, sleep } from '../api';
import { device } from '../state/device.svelte';
import { language } from '../text';
import { modals } from '../ui/modals.svelte';
import { keepWords } from './kept-words';
import { PROBE, type ToServiceWorker } from './service-messages';
import { versions } from './versions.svelte';

/** The wait doubles after each failure. After the longest, the next try waits for the player or the network. */
const FIRST_WAIT_MS = 2_000;
const LONGEST_WAIT_MS = 256_000;
const PATIENCE_MS = 5_000;
/** With no request for this long, every move on show is stored, and no countdown is running. */
const QUIET_MS = 1_500;

// A site on plain HTTP, or in some private windows, plays only while its host is in reach.
const possible = 'serviceWorker' in navigator;
let started = false;
let wasServed = false;
let tries = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

/** The version in use, or the very first once it has been installed or has failed to be. */
function activeIn({ active, waiting, installing }: ServiceWorkerRegistration) {
  const first = waiting ?? installing;
  return new Promise<ServiceWorker | null>((resolve) => {
    if (active || !first) return resolve(active);
    first.addEventListener('statechange', () => {
      if (first.state === 'activated') resolve(first);
      if (first.state === 'redundant') resolve(null);
    });
  });
}

function isWholeAfter(question: ToServiceWorker, worker: ServiceWorker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise<boolean>((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function makeWhole(): Promise<boolean> {
  // On a first visit the words came before there was a service worker to keep them.
  await keepWords(language.url);
  const registration = await navigator.serviceWorker.register('service-worker.js');
  versions.follow(registration);
  const worker = await activeIn(registration);
  if (!worker) return false;
  if (await isWholeAfter('check', worker)) return true;
  device.offline = 'storing';
  return isWholeAfter('mend', worker);
}

/** Whether the version that would serve a reload says in good time that it is whole. */
function servesWhole() {
  const ask = async () => {
    // The page's own `controller` may have ended with Safari's storage process.
    const worker = (await navigator.serviceWorker.getRegistration())?.active;
    return !!worker && isWholeAfter('check', worker);
  };
  return possible && Promise.race([ask().catch(() => false), sleep(PATIENCE_MS)]);
}

/** Whether this page's requests reach the service worker. */
async function isServed(): Promise<boolean> {
  if (!offlineCopy.inUse) return false;
  const response = await fetch(PROBE, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => null,
  );
  return response?.status === 204;
}

/** Once Safari's storage process has ended, a page gets nothing from the copy until it is reloaded. */
async function reloadIfCutOff() {
  // Only a page that has been served reloads, so that no reload leads to another.
  if (!wasServed || (await isServed()) || !(await servesWhole())) return;
  while (connection.quietMs < QUIET_MS || modals.top) await sleep(QUIET_MS / 3);
  location.reload();
}

async function store(waitMs = FIRST_WAIT_MS) {
  const turn = ++tries;
  clearTimeout(retry);
  void reloadIfCutOff();
  const whole = await makeWhole().catch(() => false);
  wasServed ||= await isServed();
  if (turn !== tries) return;
  device.offline = whole ? 'ready' : 'storing';
  if (!whole && waitMs <= LONGEST_WAIT_MS) retry = setTimeout(() => store(waitMs * 2), waitMs);
}

export const offlineCopy = {
  /** This page is served from it. It was whole once, but need not be now. */
  get inUse(): boolean {
    return possible && navigator.serviceWorker.controller !== null;
  },

  /** Stores the site, and checks the copy again whenever the player or the network comes back. */
  keep() {
    if (started || !possible) return;
    started = true;
    addEventListener('online', () => store());
    document.addEventListener('visibilitychange', () => document.hidden || store());
    void store();
  },
};

device.offline = possible ? (offlineCopy.inUse ? undefined : 'storing') : 'never';
device.checkOffline = () => (started ? void store() : offlineCopy.keep());

device.canReload = async () => {
  if (await servesWhole()) return true;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(location.pathname, { method: 'HEAD', cache: 'no-store', signal }).then(
    ({ ok }) => ok,
    () => false,
  );
};
