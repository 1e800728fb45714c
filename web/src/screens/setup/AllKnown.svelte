<!-- What can be done once every card has a name: the solver's verdict and line, practice, and sharing. -->
<script lang="ts">
  import type { Game, Solution } from '../../api';
  import ShareDialog from '../../dialogs/ShareDialog.svelte';
  import { startPractice } from '../../games/start';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';

  interface Props {
    game: Game;
    passes: number | null;
    deal: string;
    solution: Solution | undefined;
    /** Whether the moves advised are the solver's. */
    following: boolean;
  }

  let { game, passes, deal, solution, following = $bindable() }: Props = $props();

  const dealing = new Task();
  let sharing = $state(false);
  const verdict = $derived(solution?.verdict ?? 'waiting');
</script>

<div class="known column">
  <p role="status" class={{ good: verdict === 'winnable' }}>
    {t('along-verdict', { verdict, exact: solution?.exact, cards: solution?.cards })}
  </p>
  <div class="cluster">
    {#if following || solution?.moves.length}
      <Button size="s" icon={following ? 'hint' : 'eye'} onclick={() => (following = !following)}>
        {following ? t('along-use-coach') : t('along-use-line')}
      </Button>
    {/if}
    <Button
      size="s"
      icon="play"
      onclick={() => dealing.run(() => startPractice({ game, passes, practice: { deal } }))}
    >
      {t('along-practise')}
    </Button>
    <Button size="s" icon="share" label={t('share-title')} onclick={() => (sharing = true)} />
  </div>
  <Trouble text={dealing.trouble} />
</div>

{#if sharing}
  <ShareDialog {game} practice={{ deal, number: null, passes }} onclose={() => (sharing = false)} />
{/if}

<style>
  .known {
    padding: var(--space-2) var(--space-2) 0;
    border-top: 1px solid var(--line);
  }
</style>
