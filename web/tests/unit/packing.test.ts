import { expect, test } from 'vitest';
import { pack } from '../../art/networks.js';
import { unpack } from '../../src/site/packing';

test('every weight comes back from a packed network as it was', () => {
  const bytes = new Uint8Array(Uint16Array.from({ length: 2 ** 16 }, (_, at) => at).buffer);
  expect(unpack(pack(bytes)).join()).toBe(bytes.join());
});
