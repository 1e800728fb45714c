<!-- A daily before it is dealt: its grade, and what its stars ask for. -->
<script lang="ts">
  import { api, type Game } from '../../api';
  import { me } from '../../state/me.svelte';
  import { noonOf } from '../../state/today';
  import { day, gameName, gradeName, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import type { PracticeRequest } from '../practice.svelte';
  import GoalList from './GoalList.svelte';

  interface Props {
    game: Game;
    date: string;
    onplay: (request: PracticeRequest) => Promise<unknown>;
    onclose: () => void;
  }

  let { game, date, onplay, onclose }: Props = $props();

  const task = new Task();
  const play = () => task.run(() => onplay({ game, practice: { daily: date } }));
</script>

<Dialog title={gameName(game)} {onclose}>
  <div class="goals">
    <Loaded ask={(signal) => api.dailyGoals(game, date, signal)}>
      {#snippet children({ grade, stars })}
        <p class="eyebrow">
          {t('name-daily', { day: day(noonOf(date)) })} · {gradeName(grade)}
        </p>
        <GoalList {stars} />
        <p class="aside">{t('daily-stars-about')}</p>
      {/snippet}
    </Loaded>
  </div>
  <Trouble text={task.trouble} />
  {#snippet actions()}
    <Button kind="yellow" icon="play" autofocus onclick={play}>
      {me.daily(game, date) ? t('welcome-resume') : t('welcome-play')}
    </Button>
  {/snippet}
</Dialog>

<style>
  /* So that Play does not move when the goals come. */
  .goals {
    display: grid;
    gap: var(--space-3);
    align-content: start;
    min-height: 12.5em;
  }
</style>
