<!-- A question and its keys. The answer may also be typed. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { settings } from '../../state/settings.svelte';
  import { shortcutOf } from '../../table/keys';
  import { modals } from '../../ui/modals.svelte';
  import { typed } from './typing';

  interface Props {
    title: string;
    oncard: (card: string) => void;
    oncount?: (count: number) => void;
    /** What other keys do, by their `key`. Enter is left to any button that has the focus. */
    commands?: Record<string, () => unknown>;
    /** It is given what has been typed of the answer. */
    children: Snippet<[string]>;
  }

  let { title, oncard, oncount, commands = {}, children }: Props = $props();

  let element: HTMLElement;
  let heading: HTMLElement | undefined = $state();
  let begun = $state('');

  const focus = () => heading?.focus({ preventScroll: true });

  // The key that was pressed may have gone with its question.
  $effect(() => {
    void title;
    void tick().then(() => document.activeElement === document.body && focus());
  });

  function handled(event: KeyboardEvent): boolean {
    const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
    if (ctrlKey || metaKey || altKey || repeat || modals.top) return false;
    if (!(target instanceof Element) || target.matches('select')) return false;
    if (!settings.shortcuts && !element.contains(target)) return false;
    const made = typed(begun, shortcutOf(event) ?? key);
    const command = key === 'Enter' && target.matches('a, button') ? undefined : commands[key];
    if (!made && !command) return false;
    begun = made && 'begun' in made ? made.begun : '';
    focus();
    if (!made) command?.();
    else if ('card' in made) oncard(made.card);
    else if ('count' in made) oncount?.(made.count);
    return true;
  }

  // It listens first, since the table under it has its own use for digits and letters.
  function onkeydowncapture(event: KeyboardEvent) {
    if (!handled(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
</script>

<svelte:window {onkeydowncapture} onpointerdown={() => (begun = '')} />

<div bind:this={element}>
  <h2 tabindex="-1" bind:this={heading}>
    {title}
    {#if begun}<kbd aria-hidden="true">{begun}</kbd>{/if}
  </h2>
  {@render children(begun)}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
  }

  h2 {
    padding-inline: var(--space-1);
    outline: none;
    line-height: 1.25;
  }

  kbd {
    float: right;
    color: var(--yellow);
    font: inherit;
  }
</style>
