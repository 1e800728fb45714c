<!-- The unfinished games that no poster resumes. -->
<script lang="ts">
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';

  /** The ids of those that the posters do resume. */
  let { shown }: { shown: (string | undefined)[] } = $props();

  const games = $derived(me.current?.unfinished.filter(({ id }) => !shown.includes(id)) ?? []);
</script>

{#if games.length}
  <div class="cluster">
    {#each games as { id, game, practice } (id)}
      <Button size="s" icon="play" href="/games/{id}">
        {practice ? t('lobby-resume-practice', { game }) : t('lobby-resume-game', { game })}
      </Button>
    {/each}
  </div>
{/if}

<style>
  div > :global(a.button) {
    flex: auto;
  }
</style>
