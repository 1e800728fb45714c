<!-- One of the games. Klondike is one choice, and its draw another, so that they fit a phone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Game } from '../api';
  import { isKlondike, klondike, offeredGames } from '../games/klondike/chosen';
  import { gameName, t } from '../text';
  import Choice from '../ui/Choice.svelte';
  import DrawChoice from './DrawChoice.svelte';

  interface Props {
    label: string;
    game: Game | undefined;
    /** The name of the choice of no game in particular, if that is one. */
    all?: string;
    /** Which games are offered, if not all. */
    only?: (game: Game) => boolean;
    /** Further choices, in the same row. */
    children?: Snippet;
    onchoose: (game: Game | undefined) => void;
  }

  let { label, game, all, only = () => true, onchoose, children }: Props = $props();

  type Option = [Game | undefined, string];
  const games = $derived(
    offeredGames(isKlondike(game) ? game : klondike.game)
      .filter(only)
      .map((it): Option => [it, isKlondike(it) ? t('name-klondike') : gameName(it)]),
  );
  const options: Option[] = $derived(all ? [[undefined, all], ...games] : games);
</script>

<div class="cluster">
  <Choice {label} {options} bind:value={() => game, onchoose} />
  {#if isKlondike(game)}
    {const drawn = $derived(game)}
    <DrawChoice bind:game={() => drawn, (to) => onchoose((klondike.game = to))} />
  {/if}
  {@render children?.()}
</div>

<style>
  @media (max-width: 24rem) {
    div {
      font-size: var(--text-s);
    }
  }
</style>
