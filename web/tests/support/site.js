import { buffer } from 'node:stream/consumers';
import { test } from '@playwright/test';
import { Host, SUB_PATH } from './host.js';

const API = '/api/v1';

/** The address of the screen that a page shows, behind either door. */
export function addressOf(page) {
  const { pathname, search, hash } = new URL(page.url());
  return pathname === SUB_PATH ? hash.slice(1) || '/' : pathname + search;
}

/** Ends a test that is about something the site has not got. One marked `@site` must not be. */
export function needsProgram(what) {
  const { tags, project } = test.info();
  if (tags.includes('@site') || project.name === 'own') throw new Error(`The site has no ${what}.`);
  test.skip(true, `The site has no ${what}.`);
}

/**
 * Stands where a `Program` does, so that one test serves both doors. The page gets nothing but
 * files from it. What a test itself asks of `/api` is put to the house in a tab of its own.
 */
export class Site extends Host {
  #context;
  #tab;

  constructor(command = 'play', options = {}) {
    super(options);
    if (command !== 'play') needsProgram('other players');
  }

  get url() {
    return this.origin;
  }

  /** Makes this the browser profile whose house the tests talk to. */
  seat(context) {
    [this.#context, this.#tab] = [context, undefined];
  }

  /** Calls a function of tests/site/harness/main.js. */
  async harness(name, ...args) {
    this.#tab ??= this.#context.newPage().then(async (tab) => {
      await tab.goto(`${this.origin}/harness/`);
      return tab;
    });
    return (await this.#tab).evaluate(([it, given]) => window.harness[it](...given), [name, args]);
  }

  nextSeed = () => this.harness('nextSeed');
  remove = () => this.stop();
  kill = () => needsProgram('server');
  query = () => needsProgram('SQL');

  get child() {
    return needsProgram('server');
  }

  answer(request, response) {
    const { pathname, search, searchParams } = new URL(request.url, this.origin);
    const isFile = Object.keys(this.folders).some((prefix) => pathname.startsWith(prefix));
    // A link that strays from the sub-path names its referrer, and so gets its 404.
    if (isFile || request.headers.referer) return super.answer(request, response);
    if (!pathname.startsWith(API))
      return response.writeHead(302, { location: this.link(pathname + search) }).end();
    this.#relay(request, pathname.slice(API.length), Object.fromEntries(searchParams)).then(
      ({ status, body }) => response.writeHead(status).end(body),
      (error) => response.writeHead(500).end(String(error)),
    );
  }

  async #relay(request, path, query) {
    const { method, headers } = request;
    return this.harness('ask', { method, path, query, headers }, String(await buffer(request)));
  }
}

/** Readies a browser profile to play a test on the site. */
export async function preparePlayerOfSite(context, site) {
  site.seat(context);
  const noLink = () => needsProgram('link between page and house');
  context.route = context.setOffline = noLink;
  context.on('page', (page) => (page.route = page.waitForRequest = page.waitForResponse = noLink));
  if (test.info().project.name === 'own') return;
  // The offer to install has tests of its own.
  await context.addInitScript(() => {
    if (location.protocol === 'http:') localStorage['jackpeak.keeping.v1'] = '{"offered":true}';
  });
}
