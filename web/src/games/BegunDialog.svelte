<!-- Asks before a game that is under way is ended by another. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import FirstAttempt from './FirstAttempt.svelte';
  import { asking } from './practice.svelte';
  import { limitName, practiceName, t } from '../text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const answer: NonNullable<typeof asking.question>['answer'] = (given) =>
    asking.question?.answer(given);

  const words = $derived.by(() => {
    if (!asking.question) return undefined;
    const { change, begun, request } = asking.question;
    if (change === 'clock')
      return {
        title: t('begun-clock-title'),
        detail: t('begun-clock-detail'),
        deal: request.seconds
          ? t('begun-with-clock', { limit: limitName(request.seconds) })
          : t('begun-without-clock'),
      };
    if (change === 'counted')
      return {
        title: t('begun-counted-title'),
        detail: t('begun-counted-detail'),
        deal: t('begun-replace'),
      };
    const name = begun.practice && practiceName(begun.practice);
    return {
      title: begun.daily ? t('begun-counted-title') : t('begun-title'),
      detail: t('begun-detail', { game: begun.game, name }),
      deal: t('begun-replace'),
    };
  });

  // A question that was walked away from deals nothing.
  onDestroy(() => answer('neither'));
</script>

{#if words}
  <Dialog title={words.title} onclose={() => answer('neither')}>
    <p>{words.detail}</p>
    <FirstAttempt view={asking.question?.begun} />
    {#snippet actions()}
      <Button icon="play" autofocus onclick={() => answer('resume')}>{t('begun-resume')}</Button>
      <Button kind="danger" onclick={() => answer('deal')}>{words.deal}</Button>
    {/snippet}
  </Dialog>
{/if}
