import { tick } from 'svelte';

/**
 * For when the focused control leaves the page. The focus goes to the next thing to do, which each
 * screen or dialog marks with `data-next`.
 */
export async function focusNext() {
  await tick();
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  top.querySelector<HTMLElement>('[data-next]')?.focus();
}
