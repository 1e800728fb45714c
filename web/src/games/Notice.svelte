<!-- A few words over the table, with at most a button or two. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../text';
  import Button from '../ui/Button.svelte';
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import { voice } from '../ui/voice.svelte';

  interface Props {
    icon: IconName;
    text: string;
    /** A second, smaller line. */
    aside?: string;
    /** Announced when the notice appears. Leave it out if the words were said already. */
    spoken?: string;
    /** Without it, the notice closes itself until it is next put up. */
    onclose?: () => void;
    /** What stays once it has closed itself. */
    left?: Snippet;
    children?: Snippet;
  }

  let { icon, text, aside, spoken, onclose, left, children }: Props = $props();

  let closed = $state(false);

  $effect(() => {
    if (spoken) voice.announce(spoken);
  });
</script>

{#if !closed}
  <div class={['notice', 'row', { crowded: children }]} data-notice>
    <span class="icon"><Icon name={icon} /></span>
    <p>
      {text}
      {#if aside}<small>{aside}</small>{/if}
    </p>
    <div class="buttons row">
      {@render children?.()}
      <Button
        kind="quiet"
        size="s"
        icon="close"
        label={t('game-dismiss')}
        onclick={onclose ?? (() => (closed = true))}
      />
    </div>
  </div>
{:else if left}
  <div class="left">{@render left()}</div>
{/if}

<style>
  .notice {
    align-items: center;
    max-width: min(100%, 34em);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--gold-soft);
    border-radius: var(--radius-m);
    background: var(--panel);
    box-shadow: var(--shadow-lift);
    color: var(--gold);
    font-size: clamp(var(--text-s), 2.2vmin * var(--grow), var(--text-m) * var(--grow));
    pointer-events: auto;
    animation: rise var(--slow) var(--ease-out);
  }

  .icon {
    display: flex;
  }

  /* Beside a button, a phone needs the room for the words. */
  @media (max-width: 42rem) {
    .crowded .icon {
      display: none;
    }

    /* Words that would be squeezed into a tall column take a line of their own. */
    .crowded {
      flex-wrap: wrap;
      row-gap: var(--space-1);
    }

    .crowded p {
      flex: 1 1 11.5em;
      max-width: max-content;
    }
  }

  p {
    color: var(--ink);
    line-height: 1.25;
  }

  small {
    display: block;
    color: var(--gold);
    font-size: max(var(--text-xs), 0.9em);
  }

  .buttons {
    flex: none;
    gap: var(--space-1);
    align-items: center;
    margin-inline: auto calc(-1 * var(--space-2));
  }

  /* The cross reaches into the padding, so that it makes the notice no taller. */
  .buttons > :global(:last-child) {
    margin-block: calc(-1 * var(--space-2));
  }

  .left {
    pointer-events: auto;
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(0.5rem);
    }
  }
</style>
