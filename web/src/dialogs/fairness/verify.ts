// Checks a receipt without trusting the house: the shuffle is done again here, from docs/fairness.md.
// The browser's own hashes are missing on a plain-HTTP home network, so a library does them.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Pledge } from '../../state/fairness.svelte';
import { t } from '../../text';
import type { Sighting } from './sightings';

/** The parts of a real game's receipt that prove its shuffle. */
export interface Sealed {
  commitment: string;
  server_seed: string;
  client_seed: string;
  deal: string;
  // A file may hold anything in these. The last two are of a winnable deal.
  game?: unknown;
  winnable?: unknown;
  shuffle_index?: unknown;
}

export interface Finding {
  state: 'passed' | 'failed' | 'unknown';
  text: string;
}

export const isSealed = <T extends object>(receipt: T): receipt is T & Sealed =>
  ['commitment', 'server_seed', 'client_seed', 'deal'].every(
    (field) => typeof Reflect.get(receipt, field) === 'string',
  );

function followedBy(bytes: Uint8Array, number: number) {
  const counter = new Uint8Array(4);
  new DataView(counter.buffer).setUint32(0, number);
  return concatBytes(bytes, counter);
}

/** Only a winnable deal may be any shuffle but the first, and a game for money is never one. */
function seedOfShuffle(serverSeed: Uint8Array, { game, winnable, shuffle_index: index }: Sealed) {
  const isLater = winnable && game !== 'vegas' && typeof index === 'number' && index > 0;
  return isLater ? sha256(followedBy(serverSeed, index)) : serverSeed;
}

function* words(serverSeed: Uint8Array, clientSeed: string): Generator<number, never> {
  for (let n = 0; ; n++) {
    const block = hmac(sha256, serverSeed, followedBy(utf8ToBytes(clientSeed), n));
    for (let at = 0; at < 32; at += 4)
      yield new DataView(block.buffer, block.byteOffset).getUint32(at);
  }
}

function shuffle(serverSeed: Uint8Array, clientSeed: string): string {
  const deck = [...'CDHS'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));
  const stream = words(serverSeed, clientSeed);
  for (let size = 52; size >= 2; size--) {
    let word = stream.next().value;
    while (word >= 2 ** 32 - (2 ** 32 % size)) word = stream.next().value;
    const [last, chosen] = [size - 1, word % size];
    [deck[last], deck[chosen]] = [deck[chosen] as string, deck[last] as string];
  }
  return deck.join(' ');
}

/** A deal in the form that the house prints, however it was typed. */
export const tidyDeal = (deal: string) =>
  deal
    .toUpperCase()
    .replaceAll('10', 'T')
    .replace(/[♣♦♥♠♧♢♡♤]\ufe0f?/g, (symbol) =>
      'CDHS'.charAt('♣♦♥♠♧♢♡♤'.indexOf(symbol.charAt(0)) % 4),
    )
    .replace(/[\s,;]+/g, ' ')
    .trim();

const finding = (holds: boolean, passed: string, failed: string): Finding =>
  holds ? { state: 'passed', text: passed } : { state: 'failed', text: failed };

function compare(shown: Sighting[], deal: string): Finding[] {
  if (!shown.length) return [];
  const dealt = deal.split(' ').map((card, place) => `${place}:${card}`);
  return [
    finding(
      shown.every((sighting) => dealt.includes(sighting)),
      t('receipt-cards-match', { cards: shown.length }),
      t('receipt-cards-differ'),
    ),
  ];
}

/** `pledge` is what this browser saw and sent before the deal, and `shown` what it saw in play. */
export function verify(receipt: Sealed, pledge: Pledge | null, shown: Sighting[]): Finding[] {
  if (!/^[0-9a-f]{64}$/i.test(receipt.server_seed))
    return [{ state: 'failed', text: t('receipt-bad-seed') }];
  const serverSeed = hexToBytes(receipt.server_seed);
  const deal = tidyDeal(receipt.deal);
  const commitment = receipt.commitment.toLowerCase();

  const witnessed: Finding[] = pledge
    ? [
        finding(
          commitment === pledge.commitment,
          t('receipt-commitment-shown'),
          t('receipt-commitment-not-shown'),
        ),
        finding(
          receipt.client_seed === pledge.clientSeed,
          t('receipt-seed-sent'),
          t('receipt-seed-not-sent'),
        ),
      ]
    : [{ state: 'unknown', text: t('receipt-no-pledge') }];
  if (pledge && (receipt.winnable ?? undefined) !== pledge.winnable)
    witnessed.push({ state: 'failed', text: t('receipt-other-kind') });
  return [
    ...witnessed,
    finding(
      bytesToHex(sha256(serverSeed)) === commitment,
      t('receipt-seed-matches'),
      t('receipt-seed-differs'),
    ),
    finding(
      shuffle(seedOfShuffle(serverSeed, receipt), receipt.client_seed) === deal,
      t('receipt-shuffle-matches'),
      t('receipt-shuffle-differs'),
    ),
    ...compare(shown, deal),
  ];
}
