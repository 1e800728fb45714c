<script lang="ts">
  import type { Session } from '../table/session.svelte';
  import Action from './Action.svelte';

  let { session }: { session: Session | undefined } = $props();

  const can = (known: unknown) => !!session?.open && !!known;
  // While moves are on their way, only the house can say whether there is one to undo.
  const unsure = $derived(!!session?.open && !session.idle);
</script>

<Action
  icon="undo"
  {unsure}
  enabled={can(session?.view.legal.includes('undo'))}
  onclick={() => session?.play({ move: 'undo' })}
>
  Undo
</Action>
{#if session?.view.practice}
  <Action
    icon="redo"
    {unsure}
    enabled={can(session.view.redo)}
    onclick={() => session.play({ redo: true })}
  >
    Redo
  </Action>
{/if}
