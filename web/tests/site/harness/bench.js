// What bench/site.js does from inside the browser.
import start, { search } from '#wasm/search.js';
import module from '#wasm/search_bg.wasm?url';
import { NAME, openDatabase } from '../../../src/site/database';
import { door } from '../../../src/site/door';

async function post(path, body = {}) {
  const { answer, problem } = await door.send({ method: 'POST', path, body });
  if (!answer) throw new Error(`${path}: ${problem?.detail}`);
  return answer;
}

/** Plays a real game by its first legal moves, and gives the time that each took. */
async function play(game) {
  const times = [];
  let view = await post('/games', { game });
  while (view.status === 'playing' && view.step < 30 && view.legal.length) {
    const began = performance.now();
    view = await post(`/games/${view.id}/moves`, { step: view.step, move: view.legal[0] });
    times.push(performance.now() - began);
  }
  await post(`/games/${view.id}/end`);
  return times;
}

export async function timeMoves(games) {
  const times = [];
  for (let at = 0; at < games; at++) times.push(...(await play(at % 2 ? 'tripeaks' : 'vegas')));
  return times;
}

/** Plays a few games, and then copies their rows and lines until there are `count` games. */
export async function fill(count) {
  await timeMoves(4);
  const db = await openDatabase(NAME, () => {});
  const [games, lines] = [await db.getAll('games'), await db.getAll('lines')];
  const house = await db.get('house', 'house');
  const tx = db.transaction(db.objectStoreNames, 'readwrite');
  for (let number = games.length + 1; number <= count; number++) {
    const { row, ...rest } = games[number % games.length];
    const id = crypto.randomUUID().replaceAll('-', '');
    tx.objectStore('games').add({ ...rest, row: { ...row, number, id, request_key: id } });
    for (const { line, owner } of lines.filter((it) => it.line.game === row.number))
      tx.objectStore('lines').add({
        owner,
        line: { ...line, number: ++house.last_line, game: number },
      });
  }
  tx.objectStore('house').put(house, 'house');
  tx.objectStore('numbers').put(count, 'game');
  await tx.done;
  db.close();
}

/** Sends the file that the page's input holds, or asks for a save, and gives the answer's size. */
export async function askWithFile(method, path) {
  const body = document.querySelector('input').files[0];
  const reply = await door.download({ method, path, body: method === 'POST' ? body : undefined });
  if (!reply.answer) throw new Error(`${path}: ${reply.problem?.detail ?? reply}`);
  return reply.answer.size;
}

export async function timeSolver(game, deals) {
  await start({ module_or_path: module });
  const tables = [];
  for (const table of deals) tables.push((await post('/tables', { game, table })).text);
  const began = performance.now();
  for (const table of tables) {
    const job = { step: 0, played: { game, table, line: [] }, aim: 'Light', frugal: false };
    search('solution', JSON.stringify(job));
  }
  return performance.now() - began;
}
