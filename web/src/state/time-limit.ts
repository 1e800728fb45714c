import { limitName, t } from '../text';
import { me } from './me.svelte';
import { settings } from './settings.svelte';

/** A countdown in seconds, or none. Undefined leaves it to the server. */
export type Limit = number | 'relaxed' | undefined;

/** How the settings keep `relaxed`. An older page takes it for the default. */
const RELAXED = -1;

/** The fields that ask for a game, or a board, with this limit. */
export const limitFields = (limit: Limit) =>
  limit === 'relaxed' ? { relaxed: true } : { seconds: limit };

/** The limit of the next game. */
export const timeLimit = {
  get chosen(): Limit {
    const { seconds } = settings;
    if (seconds === RELAXED) return 'relaxed';
    if (!me.current) return seconds > 0 ? seconds : undefined;
    return me.current.time_limits.includes(seconds) ? seconds : me.current.default_seconds;
  },

  set chosen(limit) {
    settings.seconds = limit === 'relaxed' ? RELAXED : (limit ?? 0);
  },
};

/** The time limits on offer, each with its name. */
export const limits = () =>
  (me.current?.time_limits ?? []).map((seconds): [number, string] => [seconds, limitName(seconds)]);

/** Those of a game that counts, which may also have no clock. */
export const countedLimits = (): [Limit, string][] => [
  ...limits(),
  ['relaxed', t('screen-relaxed')],
];
