/** Whether this is the static site, whose house is the player's own device. */
export const ON_SITE = import.meta.env.MODE === 'site';
