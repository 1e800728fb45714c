import { jackpeak, Program } from '../support/program.js';
import { button, expect, expectAccessible, giveUp, link, region, test } from './support.js';

const PASSWORD = 'three peaks at dawn';
const status = (page) => page.getByRole('status');

const asHost = (program, ...words) => jackpeak(['players', ...words, '--data', program.data]);

/** The next request to `path` arrives, but its answer does not, nor any cookie in it. */
const loseAnswer = (page, path) =>
  page.route(
    `**${path}`,
    async (route) => {
      const request = route.request();
      const [headers, body] = [await request.allHeaders(), request.postData()];
      await fetch(request.url(), { method: 'POST', headers, body });
      await route.abort();
    },
    { times: 1 },
  );

function hostsLink(program, wanted) {
  const players = (...words) => asHost(program, ...words);
  const listed = players('list', '--json').trim().split('\n');
  const { id } = listed.map((line) => JSON.parse(line)).find(wanted);
  return players('link', String(id)).split('\n')[0];
}

test.describe('in a shared house', () => {
  test.use({ command: 'serve' });

  test('the host’s link rescues a forgotten password, once', async ({
    page,
    other,
    house,
    program,
  }) => {
    await giveUp(house, { game: 'vegas', bet: 260 });
    await house.post('/me/account', { name: 'Ada', password: 'long forgotten' });
    const url = hostsLink(program, ({ name }) => name === 'Ada');
    const asked = [];
    other.on('request', (request) => asked.push(request.url(), request.headers().referer));

    await other.goto(url);
    await expect(status(other)).toHaveText('Signed in as Ada');
    await expect(link(other, 'Balance £97.40')).toBeVisible();
    expect([other.url(), ...asked].join()).not.toContain(new URL(url).hash.slice(1));
    const box = other.getByLabel('New password', { exact: true });
    await box.fill(PASSWORD);
    await expect(box).toHaveAttribute('type', 'password');
    await other.getByRole('checkbox', { name: 'Show what I type' }).check();
    await expect(box).toHaveAttribute('type', 'text');
    await expectAccessible(other);
    await button(other, 'Save my password').click();
    await expect(status(other)).toContainText('Your password is changed');

    // The first device is signed out, and the link is spent.
    await page.goto(url);
    await expect(page.getByRole('alert')).toContainText('used up or out of date');
    await expect(link(page, 'Balance £100.00')).toBeVisible();
    await link(page, 'Account').click();
    const signIn = region(page, 'Have a name already?');
    await signIn.getByLabel('Name').fill('Ada');
    await signIn.getByLabel('Password').fill(PASSWORD);
    await button(page, 'Sign in').click();
    await expect(link(page, 'Balance £97.40')).toBeVisible();
  });

  test('a player changes name and password, and signs in a second device', async ({
    page,
    other,
    house,
  }) => {
    await house.post('/me/account', { name: 'Ada', password: PASSWORD });
    await page.goto('/account');
    await button(page, 'Change name').click();
    await page.getByRole('dialog').getByRole('textbox').fill('Ada L');
    await button(page, 'Save my name').click();
    await expect(status(page)).toHaveText('Signed in as Ada L');

    await button(page, 'Sign in another device').click();
    await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
    await expectAccessible(page);
    const url = await page.getByRole('dialog').getByRole('textbox').inputValue();
    await button(page, 'Close').click();

    // A guest who has played is asked first.
    await other.request.post('/api/v1/players');
    await other.request.post('/api/v1/games', { data: { game: 'vegas' } });
    await other.goto(url);
    await button(other, 'Use the link').click();
    await expect(status(other)).toHaveText('Signed in as Ada L');

    await button(page, 'Change password').click();
    await page.getByLabel('Current password').fill('not the password');
    await page.getByLabel('New password').fill('a valley at dusk');
    await button(page, 'Save my password').click();
    await expect(page.getByRole('alert')).toHaveText('That is not your password.');
    await page.getByLabel('Current password').fill(PASSWORD);
    await button(page, 'Save my password').click();
    await expect(status(page)).toContainText('Your password is changed');
    await other.reload();
    await expect(status(other)).toContainText('You are playing as a guest');
  });

  test('a link’s question names its player, and outlasts a reload and a lost answer', async ({
    other,
    house,
    program,
  }) => {
    await house.post('/me/account', { name: 'Ada', password: PASSWORD });
    await other.request.post('/api/v1/players');
    await other.request.post('/api/v1/games', { data: { game: 'vegas' } });
    await other.goto(hostsLink(program, ({ name }) => name === 'Ada'));
    await expect(button(other, 'Use the link')).toBeVisible();
    await other.reload();
    await expect(other.getByRole('main')).toContainText('Sign in as Ada?');
    await loseAnswer(other, '/session/link');
    await button(other, 'Use the link').click();
    await expect(status(other)).toHaveText('Signed in as Ada');
    expect(await other.evaluate(() => sessionStorage.length)).toBe(0);
  });

  test('a rescue that has run out says so, and a password whose answer is lost is saved', async ({
    page,
    house,
    program,
  }) => {
    await house.post('/me/account', { name: 'Ada', password: PASSWORD });
    await page.context().clearCookies();
    await page.goto(hostsLink(program, ({ name }) => name === 'Ada'));
    await page.getByLabel('New password').fill('a valley at dusk');
    // Any change ends the rescue, as the hour's end does.
    await house.post('/me/password', { new_password: PASSWORD });
    await button(page, 'Save my password').click();
    await expect(page.getByRole('alert')).toContainText('it has run out');
    await page.getByLabel('Current password').fill(PASSWORD);
    await loseAnswer(page, '/me/password');
    await button(page, 'Save my password').click();
    await expect(status(page)).toContainText('Your password is changed');
  });

  test('the page catches up with a name from the host', async ({ page, house, program }) => {
    await page.goto('/account');
    const choose = region(page, 'Choose a name');
    await choose.getByLabel('Name').fill('Ada');
    await choose.getByLabel('Password').fill(PASSWORD);
    asHost(program, 'rename', String((await house.get('/me')).id), 'Bea');
    await button(page, 'Save my name').click();
    await expect(status(page)).toHaveText('Signed in as Bea');
    await expect(page.getByText('You have no password yet')).toBeVisible();
  });

  test('signing out with no password asks first, and offers to set one', async ({
    page,
    house,
    program,
  }) => {
    asHost(program, 'rename', String((await house.get('/me')).id), 'Bea');
    await page.goto('/account');
    await button(page, 'Sign out').click();
    await expect(page.getByRole('dialog')).toContainText('won’t be able to sign back in');
    await expectAccessible(page);
    await page.getByLabel('New password').fill(PASSWORD);
    await button(page, 'Save and sign out').click();
    await expect(status(page)).toContainText('You have signed out');
    await house.post('/session', { name: 'Bea', password: PASSWORD });
  });

  test('signing out forgets the typed seed', async ({ page, house }) => {
    await house.post('/me/account', { name: 'Ada', password: PASSWORD });
    await page.goto('/account');
    await button(page, 'Sign out').click();
    await expect(status(page)).toContainText('You have signed out');
    expect(await page.evaluate(() => localStorage['jackpeak.seed.v1'])).toBe('{"typed":""}');
  });

  test('two houses on one machine each keep their guest', async ({ page, house }) => {
    await giveUp(house, { game: 'vegas', bet: 260 });
    const neighbour = new Program(['serve']);
    try {
      await page.goto((await neighbour.start()).url);
      await expect(link(page, 'Balance £100.00')).toBeVisible();
      await page.goto('/');
      await expect(link(page, 'Balance £97.40')).toBeVisible();
    } finally {
      await neighbour.remove();
    }
  });

  test('a jackpot won with a hint is marked among the winners', async ({ page, house }) => {
    const { seed, moves } = await house.winnableSeed('vegas');
    const view = await house.post('/games', { game: 'vegas', client_seed: seed });
    await house.get(`/games/${view.id}/hint`);
    await house.play(view, moves);
    await page.goto('/');
    await expect(region(page, 'Jackpot winners').getByRole('listitem')).toContainText('with hints');
  });
});

test.describe('with hints off in staked games', () => {
  test.use({ command: 'serve --no-staked-hints' });

  test('the table offers a hint in practice alone', async ({ page, house }) => {
    for (const [practice, offered] of [
      [{ number: 1 }, 1],
      [undefined, 0],
    ]) {
      await page.goto(`/games/${(await house.post('/games', { game: 'vegas', practice })).id}`);
      await expect(page.locator('[data-card]').first()).toBeAttached();
      await expect(button(page, 'Hint')).toHaveCount(offered);
    }
  });
});

test('the player of a folder keeps their history when they serve it', async ({
  page,
  house,
  program,
}) => {
  await giveUp(house, { game: 'vegas', bet: 520 });
  await program.kill();
  program.args = ['serve'];
  await program.start();

  await page.goto(hostsLink(program, ({ solo }) => solo));
  await expect(link(page, 'Balance £94.80')).toBeVisible();
  const choose = region(page, 'Choose a name');
  await choose.getByLabel('Name').fill('Ada');
  await choose.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Save my name').click();
  await expect(status(page)).toHaveText('Signed in as Ada');
  await link(page, 'History').click();
  await expect(page.getByRole('main')).toContainText('£5.20');
});
