<!-- Shows the house's answer, or why there is none. A new question cancels the last. -->
<script lang="ts" generics="Answer">
  import { getAbortSignal, type Snippet } from 'svelte';
  import { reason, t } from '../text';
  import Button from './Button.svelte';
  import Trouble from './Trouble.svelte';

  interface Props {
    ask: (signal: AbortSignal) => Promise<Answer>;
    waiting?: string;
    children: Snippet<[Answer]>;
  }

  let { ask, waiting = t('ui-loading'), children }: Props = $props();

  // The last answer stays while the next is on its way, so that nothing flashes and focus is kept.
  let outcome: { answer: Answer } | { trouble: string } | undefined = $state.raw();
  let tries = $state(0);

  $effect(() => {
    void tries;
    const signal = getAbortSignal();
    void ask(signal)
      .then(
        (answer) => ({ answer }),
        (error: unknown) => ({ trouble: reason(error) }),
      )
      .then((settled) => {
        if (!signal.aborted) outcome = settled;
      });
  });
</script>

{#if !outcome}
  <p class="waiting" role="status">{waiting}</p>
{:else if 'answer' in outcome}
  {@render children(outcome.answer)}
{:else}
  <div class="cluster">
    <Trouble text={outcome.trouble} />
    <Button icon="restart" onclick={() => tries++}>{t('ui-ask-again')}</Button>
  </div>
{/if}

<style>
  .waiting {
    padding: var(--space-6);
    text-align: center;
    animation: appear var(--slow) 300ms backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
