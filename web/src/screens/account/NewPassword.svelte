<!-- Changes the password, given the old one if the house asks for it. -->
<script lang="ts">
  import { api } from '../../api';
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import { submitting, Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import PasswordField from './PasswordField.svelte';

  let { asksOld, ondone }: { asksOld: boolean; ondone: () => void } = $props();

  let [old, fresh] = $state(['', '']);
  const task = new Task();

  async function send() {
    await api.changePassword({ password: asksOld ? old : undefined, new_password: fresh });
    ondone();
  }
</script>

<form class="stack" onsubmit={submitting(() => task.run(send))}>
  <!-- Tells a password manager whose password this is. -->
  <input hidden readonly autocomplete="username" value={me.current?.name} />
  {#if asksOld}<PasswordField label={t('account-old-password')} bind:value={old} />{/if}
  <PasswordField label={t('account-new-password')} fresh bind:value={fresh} />
  <p class="aside">{t('account-password-signs-out')}</p>
  <Trouble text={task.trouble} />
  <div>
    <Button type="submit" kind="yellow" aria-disabled={task.busy}>
      {t('account-save-password')}
    </Button>
  </div>
</form>
