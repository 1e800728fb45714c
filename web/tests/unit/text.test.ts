import { expect, test } from 'vitest';
import { allOf, cardName, causeText, list, money, percent, t } from '../../src/text';
import { parts } from '../../src/text/catalogue';

test('cards, sums and lists are written the English way', () => {
  expect(['AS', '7H', 'TD', 'KC'].map((card) => cardName(card))).toEqual([
    'ace of spades',
    'seven of hearts',
    'ten of diamonds',
    'king of clubs',
  ]);
  expect([money(-123456), percent(0.1234)]).toEqual(['−£1,234.56', '12.3%']);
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
  expect(causeText({ code: 'new_one', args: {} })).toBe('That could not be done (new_one).');
});
