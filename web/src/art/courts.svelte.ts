// The courts' pictures. They come as one file, which compresses better than twelve, and nothing waits for it.

/** Each is read ahead and held, so that no court turns up blank. */
let images: Partial<Record<string, HTMLImageElement>> = $state.raw({});

const imageOf = (svg: string) =>
  Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });

import('virtual:courts').then(
  ({ default: courts }) =>
    (images = Object.fromEntries(courts.map(([card, svg]) => [card, imageOf(svg)]))),
  // A court can be read and played without its picture.
  () => undefined,
);

/** The address of a court's picture, once it has come. */
export const pictureOf = (card: string) => images[card]?.src;
