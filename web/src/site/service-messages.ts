/**
 * What a page asks of a service worker. `check` and `mend` come with a port, and are answered on it
 * with whether the offline copy is whole. `take-over` is answered only if it is refused.
 */
export type ToServiceWorker = 'check' | 'mend' | 'take-over';

export type TakeOverRefusal = 'other-tabs' | 'not-whole';

/** An address that only the service worker answers, with 204. */
export const PROBE = 'served-offline';
