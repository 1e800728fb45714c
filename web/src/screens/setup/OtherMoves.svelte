<!-- Every move that the player may have made in place of the coach's. -->
<script lang="ts">
  import { moveName } from '../../table/words';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Along } from './along.svelte';

  interface Props {
    along: Along;
    advised: string | undefined;
    onedit: () => void;
    onclose: () => void;
  }

  let { along, advised, onedit, onclose }: Props = $props();

  function play(move: string) {
    along.play({ move });
    onclose();
  }
</script>

<Dialog title={t('along-what-else')} sheet {onclose}>
  <div class="column">
    {#each along.view.legal.filter((move) => move !== advised) as move (move)}
      <Button onclick={() => play(move)}>
        {t('along-move', { move: moveName(along.pieces, move) })}
      </Button>
    {/each}
  </div>
  <p class="aside">{t('along-else-tip')}</p>
  {#snippet actions()}<Button icon="edit" onclick={onedit}>{t('along-edit')}</Button>{/snippet}
</Dialog>
