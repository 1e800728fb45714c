<!-- A winnable deal's grade, and that a game has had help. They hang from the sign, so no card makes way. -->
<script lang="ts">
  import type { Session } from '../table/session.svelte';
  import { gradeName, t } from '../text';
  import Icon from '../ui/Icon.svelte';

  let { session }: { session: Session | undefined } = $props();
</script>

{#if session && (session.view.winnable || session.helped)}
  <p>
    {#if session.view.winnable}<span>{gradeName(session.view.winnable)}</span>{/if}
    {#if session.helped}<span><Icon name="hint" />{t('game-with-help')}</span>{/if}
  </p>
{/if}

<style>
  p {
    position: absolute;
    top: 100%;
    left: 50%;
    z-index: 1;
    display: flex;
    gap: var(--space-1);
    margin-top: -0.4rem;
    translate: -50%;
    pointer-events: none;
  }

  span {
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding-inline: 0.6em;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--panel);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.25;
    white-space: nowrap;
  }

  /* A phone on its side has only a narrow rail for them. */
  @media (min-aspect-ratio: 6/5) and (max-height: 32rem) {
    p {
      flex-wrap: wrap;
      justify-content: center;
      width: 100%;
    }
  }
</style>
