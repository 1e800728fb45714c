// On an upright screen a sheet stands at the foot, and the winner's ring of cards keeps above it.

/** Where the open sheet begins, in pixels from the top of the window, if it stands at the foot. */
export const sheet = $state({ top: Infinity });

/** How much of `element`'s height lies above the sheet. */
export const roomAboveSheet = (element: Element) =>
  Math.max(sheet.top - element.getBoundingClientRect().top, element.clientHeight / 3);
