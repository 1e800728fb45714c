<!-- A link, as a QR code, that signs the player in on one more device. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, type SignInLink } from '../../api';
  import { t } from '../../text';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import QrCode from './QrCode.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let link: SignInLink | undefined = $state();
  const task = new Task();
  onMount(() => void task.run(async () => (link = await api.deviceLink())));
</script>

<Dialog title={t('account-add-device')} {onclose}>
  {#if link}
    <p>{t('account-scan', { minutes: link.minutes })}</p>
    <QrCode text={link.url} label={t('account-code')} />
    <Field
      label={t('account-link')}
      value={link.url}
      readonly
      onfocus={({ currentTarget }) => currentTarget.select()}
    />
  {:else if task.busy}
    <p class="aside">{t('ui-loading')}</p>
  {/if}
  <Trouble text={task.trouble} />
</Dialog>
