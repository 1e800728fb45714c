/** Copies what `field` holds, and leaves it selected. False if that is left to the player. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on a plain-HTTP home network has only the older way.
    return document.execCommand('copy');
  }
}
