<!-- The unfinished games that no poster resumes. -->
<script lang="ts">
  import { me } from '../../state/me.svelte';
  import { gameName, t } from '../../text';
  import Button from '../../ui/Button.svelte';

  /** The ids of those that the posters do resume. */
  let { shown }: { shown: (string | undefined)[] } = $props();

  const games = $derived(me.current?.unfinished.filter(({ id }) => !shown.includes(id)) ?? []);
</script>

{#if games.length}
  <div class="cluster">
    {#each games as { id, game, passes, practice } (id)}
      <Button size="s" icon="play" href="/games/{id}">
        {practice
          ? t('lobby-resume-practice', { game })
          : t('lobby-resume-named', { name: gameName(game, passes) })}
      </Button>
    {/each}
  </div>
{/if}

<style>
  div > :global(a.button) {
    flex: auto;
  }
</style>
