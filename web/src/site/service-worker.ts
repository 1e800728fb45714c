/// <reference lib="webworker" />
// Keeps one whole version of the site, and serves it with or without a network.
import { cacheNames, copyResponse } from 'workbox-core';
import {
  addPlugins,
  getCacheKeyForURL,
  type PrecacheEntry,
  precacheAndRoute,
} from 'workbox-precaching';
import { bestOf } from '../text/languages';
import { keepWords, keptWords, languageIn } from './kept-words';
import { PROBE, type TakeOverRefusal, type ToServiceWorker } from './service-messages';

declare const self: ServiceWorkerGlobalScope;
/** From the build: every file of this version, and the script that its index.html starts. */
declare const FILES: PrecacheEntry[];
declare const ENTRY: string;

// A host may be half way through an upload, or hold an old copy. Then this version is not
// installed, and the browser tries again later. The assets carry their hashes for that, but some
// hosts add to a page, so index.html is known by its script.
async function ifOurs({ request, response }: { request: Request; response: Response }) {
  const isPage = new URL(request.url).pathname.endsWith('/index.html');
  const isOurs = response.ok && (!isPage || (await response.clone().text()).includes(ENTRY));
  return isOurs ? response : null;
}

/** The copy has the dailies of this many days before and after today, in files of a year each. */
const NEAR_DAYS = 90;
const NEAR_YEARS = [-NEAR_DAYS, NEAR_DAYS].map((days) =>
  String(new Date(Date.now() + days * 86_400_000).getFullYear()),
);

function isFarYear(url: string) {
  const year = /assets\/(\d{4})[^/]*\.tsv$/.exec(url)?.[1];
  return !!year && !NEAR_YEARS.includes(year);
}

const COPY = FILES.filter(({ url }) => !languageIn(url) && !isFarYear(url));
const WORDS = FILES.filter(({ url }) => languageIn(url)).map(
  ({ url, integrity }) => new Request(url, { integrity }),
);

addPlugins([{ cacheWillUpdate: ifOurs }]);
// A link may come with anything after its `?`.
precacheAndRoute(COPY, { ignoreURLParametersMatching: [/./] });

/** The files that are not in the cache, which any page of this origin can clear. */
async function missing() {
  const keys = await (await caches.open(cacheNames.precache)).keys();
  const stored = new Set(keys.map(({ url }) => url));
  const files = COPY.map((file) => ({ ...file, key: getCacheKeyForURL(file.url) ?? file.url }));
  return files.filter(({ key }) => !stored.has(key));
}

async function isWhole(): Promise<boolean> {
  const words = await (await keptWords()).keys();
  const hasWords = words.some(({ url }) => WORDS.some((file) => file.url === url));
  return hasWords && (await missing()).length === 0;
}

async function fetchMissing(): Promise<boolean> {
  await renewWords();
  const cache = await caches.open(cacheNames.precache);
  for (const { url, integrity, key } of await missing()) {
    const request = new Request(url, { integrity, cache: 'no-cache' });
    const response = await ifOurs({ request, response: await fetch(request) });
    if (!response) return false;
    // A browser shows no page from a response that was redirected.
    await cache.put(key, response.redirected ? await copyResponse(response) : response);
  }
  return isWhole();
}

let mending: Promise<boolean> | undefined;

/** Those who ask together share one go. */
const mend = () =>
  (mending ??= fetchMissing()
    .catch(() => false)
    .finally(() => (mending = undefined)));

/** A new version brings its own words for each language that has been used, or else the browser's. */
async function renewWords() {
  const used = (await (await keptWords()).keys()).map(({ url }) => languageIn(url));
  if (!used.length) used.push(bestOf(navigator.languages));
  await Promise.all(WORDS.filter(({ url }) => used.includes(languageIn(url))).map(keepWords));
}

async function dropOldWords() {
  const kept = await keptWords();
  const isOld = ({ url }: Request) =>
    url.startsWith(self.registration.scope) && !WORDS.some((file) => file.url === url);
  await Promise.all((await kept.keys()).filter(isOld).map((file) => kept.delete(file)));
}

self.addEventListener('install', (event) => event.waitUntil(renewWords()));
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([dropOldWords(), self.clients.claim()])),
);
self.addEventListener('fetch', (event) => {
  const file = WORDS.find(({ url }) => url === event.request.url);
  if (file) event.respondWith(keepWords(file).catch(() => fetch(file)));
  else if (event.request.url === self.registration.scope + PROBE)
    event.respondWith(new Response(null, { status: 204 }));
});

/** Taking over removes the old version's files, so no other tab may still be running on them. */
async function takeOver(asker: MessageEventSource | Client | null) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(self.registration.scope));
  const refuse = (why: TakeOverRefusal) => asker?.postMessage(why);
  if (ours.length > 1) refuse('other-tabs');
  else if (await mend()) await self.skipWaiting();
  else refuse('not-whole');
}

self.addEventListener('message', (event) => {
  const reply = (whole: boolean) => event.ports[0]?.postMessage(whole);
  const asked = event.data as ToServiceWorker;
  if (asked === 'check') event.waitUntil(isWhole().then(reply));
  if (asked === 'mend') event.waitUntil(mend().then(reply));
  if (asked === 'take-over') event.waitUntil(takeOver(event.source));
});
