import { expect, test } from 'vitest';
import {
  allOf,
  cardName,
  causeText,
  duration,
  hintOddsText,
  list,
  money,
  percent,
  t,
} from '../../src/text';
import { parts } from '../../src/text/catalogue';

test('cards, sums and lists are written the English way', () => {
  expect(['AS', '7H', 'TD', 'KC'].map((card) => cardName(card))).toEqual([
    'ace of spades',
    'seven of hearts',
    'ten of diamonds',
    'king of clubs',
  ]);
  expect([money(-123456), percent(0.1234)]).toEqual(['−£1,234.56', '12.3%']);
  expect([duration(65_390, 1), duration(60_000, 1), duration(7_265_000)]).toEqual([
    '1:05.3',
    '1:00.0',
    '2:01:05',
  ]);
  expect([list(['a', 'b', 'c']), allOf(['a', 'b', 'c'])]).toEqual(['a, b, c', 'a, b and c']);
});

test('an argument is never read as a tag', () => {
  expect(parts('name-numbered', { number: '<b>1</b>\ufdd0b/\ufdd1' })).toEqual([
    { text: 'Practice, deal <b>1</b>\ufffdb/\ufffd' },
  ]);
});

test('a missing message or argument is an error, but an unknown cause is not', () => {
  expect(() => t('no-such-id')).toThrow('no such message');
  expect(() => t('name-daily')).toThrow('$day');
  expect(causeText({ code: 'new_one', args: {} })).toBe('That didn’t work (new_one).');
});

test('a cause is worded whole, with the cause inside it', () => {
  const why = { code: 'does_not_build', args: { top: '8H', colour: 'black', rank: 7 } };
  expect(causeText({ code: 'move_illegal', args: { number: 3, move: '7D-4', why } })).toBe(
    'Move 3 is not legal. The 8 of hearts takes only a black 7.',
  );
  expect(causeText({ code: 'low_balance', args: { bet: 260, balance: 16 } })).toBe(
    'A bet of £2.60 is more than your balance of £0.16.',
  );
});

test('a hint speaks as a player would, and an average is called one', () => {
  const args = { card: 'TS', other: 'TC', under: 'JH', cards: 12 };
  expect(causeText({ code: 'takes_home', args })).toBe(
    'Save the jack of hearts for the 10 of clubs.',
  );
  expect(causeText({ code: 'about_cards', args })).toBe('Expect to score about 12 cards in all');
  const odds = { better: { cards: 6.4, win_chance: 0 }, played: { cards: 5, win_chance: 0 } };
  const lesson = { instead_of: 'draw', cause: { code: 'better_odds' }, odds };
  expect(hintOddsText('vegas', lesson)).toBe(
    'This move averages 6.4 cards, against 5.0 if you draw',
  );
});

test('Klondike’s rules give its limit of passes', () => {
  const rule = (passes: number) => t('rules-klondike-draw-text', { game: 'klondike1', passes });
  expect(rule(0)).toContain('as often as you like');
  expect(rule(3)).toContain('You get 3 passes');
});

test('a deal that is no deck says what is wrong with it', () => {
  const deck = (args: object) => causeText({ code: 'not_a_deck', args });
  expect(deck({ count: 51, repeated: [], missing: ['9H'] })).toBe(
    'A deal has 52 cards, and this has 51. 9H is missing.',
  );
  expect(deck({ count: 52, repeated: [{ card: '7H', times: 3 }], missing: ['8H', '9H'] })).toBe(
    'A deal has each of the 52 cards once. 7H appears 3 times. 8H and 9H are missing.',
  );
});
