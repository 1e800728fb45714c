<!-- Offers the coach's game and the best line. Either gives a daily away, so then it asks first. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { api, type Review } from '../../api';
  import { lineCostsStars } from '../../games/daily/stars';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import { fetchLine, type OtherLine, type Whose } from './lines';

  interface Props {
    review: Review;
    watched: Whose | undefined;
    /** With no line, back to the player's own game. */
    onwatch: (line?: OtherLine) => void;
  }

  let { review, watched, onwatch }: Props = $props();

  const OFFERED: Whose[] = ['coach', 'best'];

  const fetched: Partial<Record<Whose, OtherLine>> = {};
  const task = new Task();
  const leaving = new AbortController();
  onDestroy(() => leaving.abort());

  /** The player has seen a line already, so there is nothing left to ask. */
  let shown = false;
  let asking: Whose | undefined = $state();

  async function watch(whose: Whose) {
    const line = (fetched[whose] ??= await fetchLine(review, whose, leaving.signal));
    if (!line) return void (task.trouble = t('coach-line-gone'));
    shown = true;
    onwatch(line);
  }

  async function choose(whose: Whose) {
    if (whose === watched) onwatch();
    else if (!shown && lineCostsStars(await api.game(review.id))) asking = whose;
    else await watch(whose);
  }

  function agree() {
    const whose = asking;
    asking = undefined;
    if (whose) void task.run(() => watch(whose));
  }
</script>

<div class="offers" aria-busy={task.busy}>
  {#each OFFERED as whose (whose)}
    <Button
      size="s"
      icon="eye"
      aria-pressed={whose === watched}
      onclick={() => task.run(() => choose(whose))}
    >
      {t('coach-line', { whose })}
    </Button>
  {/each}
</div>
<Trouble text={task.trouble} />

{#if asking}
  <Dialog title={t('daily-forfeit-title')} onclose={() => (asking = undefined)}>
    <p>{t('daily-forfeit')}</p>
    {#snippet actions()}
      <Button autofocus onclick={() => (asking = undefined)}>{t('coach-line-decline')}</Button>
      <Button kind="danger" icon="eye" onclick={agree}>{t('coach-line-agree')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .offers > :global(*) {
    flex-grow: 1;
  }

  [aria-busy='true'] {
    opacity: 0.6;
    transition: opacity var(--quick) 200ms;
  }
</style>
