<!-- The unfinished games that no poster resumes. -->
<script lang="ts">
  import type { Unfinished } from '../../api';
  import { me } from '../../state/me.svelte';
  import { noonOf } from '../../state/today';
  import { day, gameName, t } from '../../text';
  import Button from '../../ui/Button.svelte';

  /** The ids of those that the posters do resume. */
  let { shown }: { shown: (string | undefined)[] } = $props();

  const others = $derived(me.current?.unfinished.filter(({ id }) => !shown.includes(id)) ?? []);
  // The calendar has all the dailies that wait, so only the last one begun is here.
  const lastDaily = $derived(others.filter(({ daily }) => daily).at(-1));
  const games = $derived(others.filter((it) => !it.daily || it === lastDaily));

  function label({ game, passes, practice, daily }: Unfinished) {
    if (daily) return t('lobby-resume-day', { game, day: day(noonOf(daily)) });
    return practice
      ? t('lobby-resume-practice', { game })
      : t('lobby-resume-named', { name: gameName(game, passes) });
  }
</script>

{#if games.length}
  <div class="cluster">
    {#each games as game (game.id)}
      <Button size="s" icon="play" href="/games/{game.id}">{label(game)}</Button>
    {/each}
  </div>
{/if}

<style>
  div > :global(a.button) {
    flex: auto;
  }
</style>
