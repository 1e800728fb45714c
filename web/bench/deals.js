// How long the site takes to deal a winnable game, from the address to the cards.
import { House } from '../tests/support/house.js';
import { withSites } from './sites.js';
import { report } from './report.js';

const DEALS = Number(process.env.DEALS ?? 40);
const GRADES = ['easy', 'medium', 'hard'];

/** In the page: starts the remembered kind of game, and resolves with the ms until it can be played. */
function timeDeal(game) {
  return new Promise((resolve) => {
    const began = performance.now();
    const look = () => document.querySelector('[data-step]') && resolve(performance.now() - began);
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
    if (game === 'tripeaks') document.querySelector('main button[aria-label=Play]').click();
    else location.hash = `#/${game}`;
  });
}

async function deals(page, site) {
  const house = new House(site, page.request);
  const { pass_limits: limits } = await house.post('/players');
  const klondikes = ['klondike1', 'klondike3'].flatMap((game) =>
    [0, ...limits].map((passes) => ({ game, passes })),
  );
  await page.goto(site.link('/'));
  for (const { game, passes } of [{ game: 'tripeaks', passes: 0 }, ...klondikes])
    for (const grade of GRADES) {
      const chosen = { klondikePasses: passes, klondikeDeal: grade, peaksDeal: grade };
      await page.evaluate(
        (text) => (localStorage['jackpeak.settings.v1'] = text),
        JSON.stringify(chosen),
      );
      const times = [];
      while (times.length < DEALS) {
        // A fresh page each time, so each deal starts its worker and loads its network.
        await page.goto('about:blank');
        await page.goto(site.link(game === 'tripeaks' ? '/tripeaks' : '/'));
        await page
          .locator(
            game === 'tripeaks'
              ? 'main button[aria-label=Play]'
              : '[data-testid=jackpot]:has-text("£")',
          )
          .waitFor();
        times.push(await page.evaluate(timeDeal, game));
        const view = await house.post(`/games/${page.url().split('/').at(-1)}/end`);
        if (view.winnable !== grade || (view.passes ?? 0) !== passes)
          throw new Error('Another kind was dealt.');
      }
      report(`site, ${game}, ${passes || 'any'} passes, ${grade}: dealt, ms`, times, 1000, 0.95);
    }
}

await withSites(1, deals);
