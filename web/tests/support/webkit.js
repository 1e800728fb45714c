import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { Host } from './host.js';

/** With no graphics card, it is asked for no motion and the plainest drawing. */
export function webKitEnvironment(folder) {
  mkdirSync(join(folder, 'gtk-3.0'), { recursive: true });
  writeFileSync(join(folder, 'gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=0\n');
  const homes = ['CONFIG', 'DATA', 'CACHE'].map((kind) => [`XDG_${kind}_HOME`, folder]);
  return { ...Object.fromEntries(homes), WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
}

function miniBrowser() {
  const folders = ['/usr/libexec', ...readdirSync('/usr/lib').map((it) => join('/usr/lib', it))];
  const found = ['webkit2gtk-4.1', 'webkitgtk-6.0']
    .flatMap((port) => folders.map((folder) => join(folder, port, 'MiniBrowser')))
    .find(existsSync);
  if (!found) throw new Error('WebKitGTK’s MiniBrowser was not found.');
  return found;
}

function descendantsOf(ancestor) {
  const all = execFileSync('ps', ['-e', '-o', 'pid=,ppid=,comm='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const under = (id) =>
    all
      .filter(([, parent]) => parent === id)
      .flatMap(([child, , name]) => [{ id: Number(child), name }, ...under(child)]);
  return under(String(ancestor));
}

/** In the page: runs each job once. A job comes as a module, since the page allows no `eval`. */
async function takeJobs() {
  for (let turn = 0, done; ; turn++) {
    try {
      const { id, job } = await import(`/remote/job.js?${turn}`);
      if (job && id !== done?.id) done = { id, result: await job() };
      if (job) await fetch('/remote/done', { method: 'POST', body: JSON.stringify(done) });
    } catch {
      // The network process is on its way back.
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/**
 * A host with a WebKitGTK at it, whose storage is on disk. Under WebDriver it is in the network
 * process's memory, and would end with it. So this one is driven by a script that the host adds.
 */
export class WebKitAtHost extends Host {
  #browser;
  #job;
  #jobs = 0;

  async open(address, folder) {
    this.rewrite = (path, bytes) =>
      /(\/|\.html)$/.test(path)
        ? `${bytes}<script type="module" src="/remote/start.js"></script>`
        : bytes;
    const env = { ...process.env, ...webKitEnvironment(folder) };
    const command = ['--auto-servernum', miniBrowser(), this.link(address)];
    // A group of its own, so that the display and the browser end together.
    this.#browser = spawn('xvfb-run', command, { detached: true, stdio: 'ignore', env });
    await once(this.#browser, 'spawn');
  }

  async remove() {
    if (this.#browser) process.kill(-this.#browser.pid);
    await this.stop();
  }

  /** Calls `job` in the page, and gives its result. */
  evaluate(job, ...args) {
    const source = `export const id = ${++this.#jobs}, job = () => (${job})(...${JSON.stringify(args)});`;
    return new Promise((resolve) => (this.#job = { source, resolve }));
  }

  /** Ends the process that keeps this browser's storage. */
  endNetworkProcess() {
    const own = descendantsOf(this.#browser.pid);
    process.kill(own.find(({ name }) => name.startsWith('WebKitNetwork')).id, 'SIGKILL');
  }

  answer(request, response) {
    const [, name] = /^\/remote\/(\w+)/.exec(request.url) ?? [];
    if (!name) return super.answer(request, response);
    response.writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'no-store' });
    if (name === 'start') return response.end(`(${takeJobs})();`);
    if (name === 'job') return response.end(this.#job?.source ?? '');
    const take = ({ id, result }) => {
      if (id !== this.#jobs) return;
      this.#job?.resolve(result);
      this.#job = undefined;
    };
    json(request)
      .then(take, () => undefined)
      .finally(() => response.end());
  }
}
