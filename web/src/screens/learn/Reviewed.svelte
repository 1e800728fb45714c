<!-- Shows what the coach has found in the player's games, and more as it reviews the rest. -->
<script lang="ts" generics="Answer extends { waiting: number }">
  import type { Snippet } from 'svelte';
  import { t } from '../../text';
  import Loaded from '../../ui/Loaded.svelte';

  interface Props {
    ask: (signal: AbortSignal) => Promise<Answer>;
    children: Snippet<[Answer]>;
  }

  let { ask, children: found }: Props = $props();

  let rounds = $state(0);
  /** A server that gets no further is not asked for ever. */
  let lastWaiting: number | undefined;

  async function askOn(signal: AbortSignal) {
    void rounds;
    const answer = await ask(signal);
    const more = answer.waiting > 0 && answer.waiting !== lastWaiting;
    lastWaiting = answer.waiting;
    // Once this answer is on show, since a new question cancels the last.
    if (more) setTimeout(() => rounds++);
    return answer;
  }
</script>

<Loaded ask={askOn} waiting={t('learn-reviewing')}>
  {#snippet children(answer)}
    {@render found(answer)}
    {#if answer.waiting}
      <p class="aside">{t('learn-waiting', { games: answer.waiting })}</p>
    {/if}
  {/snippet}
</Loaded>
