<!-- What sets a game apart, such as that it has had help. It hangs from the edge of the sign, so that no card makes way. -->
<script lang="ts">
  import type { Session } from '../table/session.svelte';
  import { t } from '../text';
  import Icon from '../ui/Icon.svelte';

  let { session }: { session: Session | undefined } = $props();
</script>

{#if session?.helped}
  <p><Icon name="hint" />{t('game-with-help')}</p>
{/if}

<style>
  p {
    position: absolute;
    top: 100%;
    left: 50%;
    z-index: 1;
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding: 0 0.6em 0 0.4em;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--panel);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.25;
    white-space: nowrap;
    translate: -50% -35%;
    pointer-events: none;
  }
</style>
