import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';

export const TARGET = resolve(import.meta.dirname, '../../../target');
export const SITE = join(TARGET, 'site');
export const SUB_PATH = '/some/where/';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.tsv': 'text/tab-separated-values',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/** A plain static host on a loopback port: the site under a sub-path, and the tests' harness. */
export class Host {
  folders = { [SUB_PATH]: SITE, '/harness/': join(TARGET, 'site-harness') };
  /** Every request so far, as `{path, status, bytes}`. */
  log = [];
  origin;
  /** What is served for a file, given its path and its bytes. */
  rewrite = (_, bytes) => bytes;
  /** Whether to answer a request for this path with 503. */
  fails = () => false;
  #server;
  #gzip;

  constructor({ gzip = false } = {}) {
    this.#gzip = gzip;
    if (!statSync(SITE, { throwIfNoEntry: false })) throw new Error('Run scripts/site first.');
  }

  /** The site's link to one of its screens. */
  link = (address = '/') => `${this.origin}${SUB_PATH}#${address}`;

  /** Starts it; a second time, on the same port. */
  async start() {
    this.#server = createServer((request, response) => this.answer(request, response));
    this.#server.listen(this.origin ? new URL(this.origin).port : 0, '127.0.0.1');
    await once(this.#server, 'listening');
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  async stop() {
    if (!this.#server.listening) return;
    const closed = once(this.#server.close(), 'close');
    this.#server.closeAllConnections();
    await closed;
  }

  #find(path) {
    const prefix = Object.keys(this.folders).find((it) => path.startsWith(it));
    const file = prefix && join(this.folders[prefix], path.slice(prefix.length) || 'index.html');
    return file && statSync(file, { throwIfNoEntry: false })?.isFile() ? file : undefined;
  }

  answer(request, response) {
    const path = new URL(request.url, this.origin).pathname;
    const failing = this.fails(path);
    const file = failing ? undefined : this.#find(path);
    const plain = Buffer.from(file ? this.rewrite(path, readFileSync(file)) : '');
    const body = this.#gzip ? gzipSync(plain) : plain;
    response.writeHead(file ? 200 : failing ? 503 : 404, {
      'content-type': TYPES[extname(file ?? '')] ?? 'application/octet-stream',
      // What works offline must owe nothing to the browser's ordinary cache.
      'cache-control': this.#gzip ? 'max-age=600' : 'no-store',
      ...(this.#gzip && { 'content-encoding': 'gzip' }),
    });
    response.end(body);
    this.log.push({ path, status: response.statusCode, bytes: body.length });
  }
}
