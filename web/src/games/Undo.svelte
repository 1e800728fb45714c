<script lang="ts">
  import type { Session } from '../table/session.svelte';
  import { t } from '../text';
  import Action from './Action.svelte';

  let { session }: { session: Session | undefined } = $props();

  const can = (known: unknown) => !!session?.open && !!known;
  // While moves are on their way, only the house can say whether there is one to undo.
  const unsure = $derived(!!session?.open && !session.idle);
  const marks = $derived(session && !session.advised && session.kind.undoMarks?.(session.view));
</script>

<Action
  icon="undo"
  data-repeats
  {unsure}
  title={marks ? t('game-undo-marks') : undefined}
  enabled={can(session?.view.legal.includes('undo'))}
  onclick={() => session?.play({ move: 'undo' })}
>
  {t('game-undo')}
</Action>
{#if session?.view.practice}
  <Action
    icon="redo"
    data-repeats
    {unsure}
    enabled={can(session.view.redo)}
    onclick={() => session.play({ redo: true })}
  >
    {t('game-redo')}
  </Action>
{/if}
