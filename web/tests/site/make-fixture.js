// Plays some games on the site as built, and keeps their stored form with its answers.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stakedWithAce, winnableGame, words } from '../support/deals.js';
import { House, solve } from '../support/house.js';
import { Profile } from '../support/profile.js';
import { Site } from '../support/site.js';

const [profile, site] = [new Profile(), await new Site().start()];
try {
  const page = await profile.start();
  site.seat(page.context());
  const house = new House(site, page.request);
  await house.post('/players');

  const paths = ['/me', '/games', '/me/ledger', '/me/stats', '/jackpot'];
  paths.push('/leaderboard?seconds=3600', '/me/daily?game=tripeaks&today=2026-01-02');
  for (const game of ['vegas', 'tripeaks']) {
    const { view, moves } = await winnableGame(house, game);
    await house.play(view, moves);
    paths.push(`/games/${view.id}`, `/games/${view.id}/receipt`);
  }
  const daily = await house.start({ game: 'tripeaks', practice: { daily: '2026-01-01' } });
  // A line that the house had shown would earn no day.
  await house.play(daily, solve('tripeaks', [words(daily.practice.deal)])[0].moves);
  const klondike = await house.start({ game: 'klondike3' }, ['draw', 'draw', 'undo']);
  await house.post(`/games/${klondike.id}/end`);
  await house.get(`/games/${klondike.id}/review`);
  paths.push(`/games/${klondike.id}`, `/games/${klondike.id}/receipt`);
  const timed = await house.start({ game: 'tripeaks' }, ['draw']);
  paths.push(`/games/${(await house.post(`/games/${timed.id}/pause`)).id}`);
  const { view, ace } = await stakedWithAce(house, 260);
  await house.play(view, [`${ace}-F`]);

  const answers = {};
  for (const path of paths) answers[path] = await house.get(path);
  // The time of a game under way goes on.
  for (const game of answers['/games'].games) if (game.id === view.id) delete game.elapsed_ms;
  const data = await site.harness('dump');
  const file = join(import.meta.dirname, `fixtures/version-${data.version}.json`);
  writeFileSync(file, `${JSON.stringify({ data, answers })}\n`, { flag: 'wx' });
} finally {
  await profile.remove();
  await site.stop();
}
