// Gives the player a file. On an iPhone's home screen a download may do nothing, or fill the screen
// with no way back, so a touch screen gets the share sheet. A computer's has no way to save.

/** Long enough for any browser to have read the file. */
const KEPT_MS = 60_000;

function download(file: File) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** The sheet opens only just after a tap, and `needs-tap` says that the last is too long ago. */
export async function handOver(file: File): Promise<'done' | 'needs-tap'> {
  const shared = { files: [file] };
  if (matchMedia('(pointer: coarse)').matches && navigator.canShare?.(shared)) {
    if (!navigator.userActivation.isActive) return 'needs-tap';
    try {
      await navigator.share?.(shared);
      return 'done';
    } catch (error) {
      // The player closed the sheet. Else the browser shares no such file, as Chrome finds only now.
      if (error instanceof DOMException && error.name === 'AbortError') return 'done';
    }
  }
  download(file);
  return 'done';
}
