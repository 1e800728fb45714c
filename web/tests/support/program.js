import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const BIN = resolve(
  process.env.JACKPEAK_BIN ?? join(import.meta.dirname, '../../../target/debug/jackpeak'),
);

/** Runs a command of the program and gives what it printed. */
export const jackpeak = (args, input) =>
  execFileSync(BIN, args, { input, encoding: 'utf8', maxBuffer: Infinity });

const QUERY = `import json, sqlite3, sys
print(json.dumps(sqlite3.connect(sys.argv[1]).execute(sys.argv[2], sys.argv[3:]).fetchall()))`;

/** The real program on a loopback port, with a data folder of its own. */
export class Program {
  data = mkdtempSync(join(tmpdir(), 'jackpeak-'));
  url;
  child;

  /** `args` is the command and its flags: `['play', '--no-open']` or `['serve']`. */
  constructor(args = ['play', '--no-open']) {
    this.args = args;
  }

  /** Starts it; a second time, on the same port and data. */
  async start() {
    const listen = this.url ? new URL(this.url).host : '127.0.0.1:0';
    this.child = spawn(BIN, [...this.args, '--listen', listen, '--data', this.data]);
    let printed = '';
    this.url = await new Promise((found, failed) => {
      this.child.stderr.on('data', (text) => (printed += text));
      this.child.stdout.on('data', (text) => {
        const address = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec((printed += text));
        if (address) found(address[1]);
      });
      this.child.on('error', failed);
      this.child.on('exit', () => failed(new Error(`${BIN} stopped:\n${printed}`)));
    });
    return this;
  }

  /** Ends it with no chance to tidy up. */
  async kill() {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }

  /** The server seed of the only player's next real game. */
  nextSeed = () => this.query('select next_seed from players')[0][0];

  /** Rows from its database, as arrays. */
  query(sql, ...values) {
    const args = ['-c', QUERY, join(this.data, 'jackpeak.db'), sql, ...values];
    return JSON.parse(execFileSync('python3', args, { encoding: 'utf8' }));
  }
}
