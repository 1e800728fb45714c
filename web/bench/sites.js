import { Profile } from '../tests/support/profile.js';
import { Site } from '../tests/support/site.js';

/** A new browser profile on disk, and some hosts, each of which has storage of its own in it. */
export async function withSites(count, measure) {
  const profile = new Profile();
  const sites = Array.from({ length: count }, () => new Site('play', { gzip: true }));
  try {
    const page = await profile.start();
    for (const site of sites) (await site.start()).seat(page.context());
    await measure(page, ...sites);
  } finally {
    await profile.remove();
    for (const site of sites) await site.stop();
  }
}
