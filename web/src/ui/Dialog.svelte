<!-- Modal for as long as it is mounted. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../text';
  import { MediaQuery } from 'svelte/reactivity';
  import { innerHeight } from 'svelte/reactivity/window';
  import Button from './Button.svelte';
  import { modals } from './modals.svelte';
  import OutOfTouch from './OutOfTouch.svelte';
  import { sheet as openSheet } from './sheet.svelte';
  import { voice } from './voice.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    /** It is compact, and on an upright screen stands at the foot. */
    sheet?: boolean;
    /** What lies behind it is meant to be seen. */
    undimmed?: boolean;
    /** A screen reader has just been told its title. */
    announced?: boolean;
    children: Snippet;
    /** The row of buttons. */
    actions?: Snippet;
  }

  let {
    title,
    onclose,
    wide = false,
    sheet = false,
    undimmed = false,
    announced = false,
    children,
    actions,
  }: Props = $props();

  /** Words that come together with their live region are not read. */
  const TITLE_AFTER_MS = 250;

  const id = $props.id();
  let dialog: HTMLDialogElement;
  let body: HTMLElement | undefined = $state();
  let [room, needed] = $state([0, 0]);
  /** A press that began inside, such as selecting text, must not close it. */
  let pressedOutside = false;

  onMount(() => {
    const [shown, opener] = [dialog, document.activeElement];
    shown.showModal();
    const asks = shown.querySelector('[autofocus]');
    if (!asks) body?.focus();
    // Orca may say nothing when the focus goes straight to a button.
    const saying = setTimeout(() => asks && !announced && voice.announce(title), TITLE_AFTER_MS);
    const [closed, heard] = [modals.open(id), voice.lines];
    return () => {
      clearTimeout(saying);
      closed();
      voice.forget(heard, id);
      shown.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  });

  const upright = new MediaQuery('orientation: portrait');
  const atFoot = $derived(sheet && upright.current);
  let height = $state(0);
  $effect(() => {
    if (!atFoot) return;
    openSheet.top = (innerHeight.current ?? Infinity) - height;
    return () => (openSheet.top = Infinity);
  });

  function cancel(event: Event) {
    event.preventDefault();
    onclose();
  }
</script>

<dialog
  bind:this={dialog}
  bind:offsetHeight={height}
  class={{ wide, sheet, atFoot, undimmed }}
  aria-labelledby={id}
  oncancel={cancel}
  onpointerdown={({ target }) => (pressedOutside = target === dialog)}
  onclick={({ target }) => pressedOutside && target === dialog && onclose()}
>
  <div class="head apart">
    <h2 {id}>{title}</h2>
    <Button kind="quiet" icon="close" label={t('ui-close')} onclick={() => onclose()} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div
    class="body"
    role="group"
    aria-labelledby={id}
    bind:this={body}
    bind:clientHeight={room}
    tabindex={needed > room ? 0 : -1}
  >
    <div class="content" bind:clientHeight={needed}>{@render children()}</div>
  </div>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
  <div class="sr-only" aria-live="polite">
    {#each voice.lines.filter(({ under }) => under === id) as line (line.id)}<p>
        {line.text}
      </p>{/each}
  </div>
  <OutOfTouch within={id} />
</dialog>

<style>
  dialog {
    --edge: clamp(var(--space-4), 4vw, var(--space-5));
    flex-direction: column;
    width: 28em;
    max-width: calc(100vw - var(--space-4));
    max-height: calc(100dvh - var(--space-4));
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--gold-soft);
    border-radius: var(--radius-l);
    background: radial-gradient(90% 12rem at 50% 0, rgb(255 226 160 / 0.11), transparent)
      var(--panel);
    box-shadow: 0 24px 80px rgb(0 0 0 / 0.6);
    color: var(--ink);
    animation: rise var(--slow) var(--ease-out);
  }

  dialog[open] {
    display: flex;
  }

  dialog::backdrop {
    background: rgb(2 6 10 / 0.6);
  }

  .wide {
    width: 44em;
  }

  .head {
    padding: var(--space-3) var(--space-3) var(--space-1) var(--edge);
  }

  h2 {
    min-width: 0;
    font-size: var(--text-xl);
  }

  .body {
    position: relative;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }

  .body[tabindex='-1'] {
    outline: none;
  }

  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: var(--space-1) var(--edge) var(--edge);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: flex-end;
    padding: var(--space-3) var(--edge);
    border-top: 1px solid var(--line);
    background: var(--well);
  }

  .sheet {
    --edge: var(--space-4);
    width: 25em;
    box-shadow: 0 0 2.5rem rgb(0 0 0 / 0.55);
  }

  .undimmed::backdrop {
    background: none;
  }

  .atFoot {
    width: 30em;
    max-width: 100vw;
    margin-bottom: 0;
    padding-bottom: env(safe-area-inset-bottom);
    border-bottom: 0;
    border-radius: var(--radius-l) var(--radius-l) 0 0;
  }

  .sheet .head {
    padding: var(--space-2) var(--space-2) 0 var(--edge);
  }

  .sheet .content {
    gap: var(--space-2);
    padding-block: 0 var(--space-3);
  }

  .sheet .actions {
    row-gap: var(--space-3);
    padding-inline: var(--space-3);
  }

  .sheet .actions > :global(:not(.round)) {
    flex-grow: 1;
  }

  @media (max-height: 26rem) {
    .head,
    .actions {
      padding-block: var(--space-1);
    }

    h2 {
      font-size: var(--text-l);
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(1rem) scale(0.97);
    }
  }
</style>
