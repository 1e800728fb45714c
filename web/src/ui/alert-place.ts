/** Moves the alert of a lost server to `inset`, until the returned function is called. */
export function placeAlert(inset: string): () => void {
  document.body.style.setProperty('--alert-inset', inset);
  return () => document.body.style.removeProperty('--alert-inset');
}
