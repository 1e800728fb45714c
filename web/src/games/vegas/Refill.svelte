<!-- The button that takes more play money, while some is on offer. -->
<script lang="ts">
  import { me } from '../../state/me.svelte';
  import { reason, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import { focusNext } from '../../ui/focus';
  import { voice } from '../../ui/voice.svelte';

  let { pence }: { pence: number } = $props();

  const refill = () =>
    me.refill().then(
      ({ balance }) => {
        voice.tell(t('vegas-refilled', { balance }));
        return focusNext();
      },
      (error: unknown) => voice.tell(reason(error)),
    );
</script>

<Button kind="yellow" size="s" onclick={refill}>{t('vegas-refill', { pence })}</Button>
