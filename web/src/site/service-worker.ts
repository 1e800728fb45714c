/// <reference lib="webworker" />
// Keeps one whole version of the site, and serves it with or without a network.
import { addPlugins, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { bestOf } from '../text/languages';
import { keepWords, keptWords, languageIn } from './kept-words';

declare const self: ServiceWorkerGlobalScope;
/** From the build: every file of this version, and the script that its index.html starts. */
declare const FILES: PrecacheEntry[];
declare const ENTRY: string;

// A host may be half way through an upload, or hold an old copy. Then this version is not
// installed, and the browser tries again later. The assets carry their hashes for that, but some
// hosts add to a page, so index.html is known by its script.
addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      const isPage = new URL(request.url).pathname.endsWith('/index.html');
      const isOurs = response.ok && (!isPage || (await response.clone().text()).includes(ENTRY));
      return isOurs ? response : null;
    },
  },
]);
// A link may come with anything after its `?`.
precacheAndRoute(
  FILES.filter(({ url }) => !languageIn(url)),
  { ignoreURLParametersMatching: [/./] },
);

const WORDS = FILES.filter(({ url }) => languageIn(url)).map(
  ({ url, integrity }) => new Request(url, { integrity }),
);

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
});

/** Taking over removes the old version's files, so no other tab may still be running on them. */
async function takeOver(asker: MessageEventSource | Client | null) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(self.registration.scope));
  if (ours.length > 1) asker?.postMessage('other-tabs');
  else await self.skipWaiting();
}

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOver(event.source));
});
