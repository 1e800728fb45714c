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
const SCRIPT = 'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])';

/** Python itself, since a version manager's wrapper on the PATH takes longer than the query. */
const PYTHON = execFileSync('python3', ['-c', 'import sys; print(sys.executable, end="")'], {
  encoding: 'utf8',
});

/** In place of random server seeds, each player's count up from their number. */
const STEADY_SEEDS = `
  UPDATE players SET next_seed = printf('%032d%032d', id, 0);
  CREATE TRIGGER first_seed AFTER INSERT ON players BEGIN
    UPDATE players SET next_seed = printf('%032d%032d', id, 0) WHERE id = new.id;
  END;
  CREATE TRIGGER later_seed AFTER UPDATE OF next_seed ON players
  WHEN new.next_seed != old.next_seed AND old.next_seed LIKE printf('%032d%%', old.id) BEGIN
    UPDATE players SET next_seed = printf('%032d%032d', id, substr(old.next_seed, 33) + 1) WHERE id = new.id;
  END`;

/** The real program on a loopback port, with a data folder of its own and the same deals in every run. */
export class Program {
  data = mkdtempSync(join(tmpdir(), 'jackpeak-'));
  url;
  child;

  /** `args` is the command and its flags: `['play', '--no-open']` or `['serve']`. */
  constructor(args = ['play', '--no-open']) {
    this.args = args;
  }

  /** Starts it; a second time, on the same port and data. Unless `steady`, it keeps its own random seeds. */
  async start({ steady = true } = {}) {
    const first = !this.url;
    const listen = first ? '127.0.0.1:0' : new URL(this.url).host;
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
    if (first && steady) this.#python(SCRIPT, STEADY_SEEDS);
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
  query = (sql, ...values) => JSON.parse(this.#python(QUERY, sql, ...values));

  #python(code, ...args) {
    const database = join(this.data, 'jackpeak.db');
    return execFileSync(PYTHON, ['-S', '-c', code, database, ...args], { encoding: 'utf8' });
  }
}
