/** Puts `work` off until the next frame has been painted, so that it cannot delay that frame. */
export function afterFrame(work: () => void) {
  requestAnimationFrame(() => setTimeout(work));
}
