<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Game, Practice } from '../../api';
  import Button from '../../ui/Button.svelte';
  import ShareDialog from './ShareDialog.svelte';

  let {
    game,
    practice,
    ...rest
  }: { game: Game; practice: Practice } & ComponentProps<typeof Button> = $props();
  let sharing = $state(false);
</script>

<Button icon="share" label="Share this deal" onclick={() => (sharing = true)} {...rest} />
{#if sharing}<ShareDialog {game} {practice} onclose={() => (sharing = false)} />{/if}
