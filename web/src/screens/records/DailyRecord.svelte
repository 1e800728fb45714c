<!-- One game's dailies, beside the streak that all games share. -->
<script lang="ts">
  import type { Dailies, Game } from '../../api';
  import { t, whole } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Tallies from './Tallies.svelte';

  let { game, dailies }: { game: Game; dailies: Dailies } = $props();

  const { won, stars, streak, best_streak } = $derived(dailies.games[game]);
</script>

<Panel title={t('daily-title')} icon="calendar">
  <Tallies
    figures={{
      [t('stats-won')]: whole(won),
      [t('daily-stars-name')]: whole(stars),
      [t('stats-streak')]: whole(streak),
      [t('stats-best-streak')]: whole(best_streak),
    }}
  />
  <div class="cluster apart">
    <p class="aside">{t('daily-any-streak', { days: dailies.streak })}</p>
    <Button size="s" icon="calendar" href="/daily">{t('daily-calendar')}</Button>
  </div>
</Panel>
