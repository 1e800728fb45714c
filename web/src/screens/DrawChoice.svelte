<!-- One of the Klondikes. -->
<script lang="ts">
  import type { KlondikeGame } from '../api';
  import { KLONDIKES } from '../games/klondike/chosen';
  import { t } from '../text';
  import Choice from '../ui/Choice.svelte';

  let { game = $bindable() }: { game: KlondikeGame } = $props();

  const DRAWS = KLONDIKES.map((game): [KlondikeGame, string] => [game, t('name-draw', { game })]);
</script>

<Choice label={t('screen-draw')} options={DRAWS} bind:value={game} />
