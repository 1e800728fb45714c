<!-- Changes the password, given the old one if the house asks for it. -->
<script lang="ts">
  import { api } from '../../api';
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
  import Form from './Form.svelte';
  import PasswordField from './PasswordField.svelte';

  let { asksOld, ondone }: { asksOld: boolean; ondone: () => void } = $props();

  let [old, fresh] = $state(['', '']);

  async function send() {
    await api.changePassword({ password: asksOld ? old : undefined, new_password: fresh });
    ondone();
  }
</script>

<Form verb={t('account-save-password')} {send}>
  <!-- Tells a password manager whose password this is. -->
  <input hidden readonly autocomplete="username" value={me.current?.name} />
  {#if asksOld}<PasswordField label={t('account-old-password')} bind:value={old} />{/if}
  <PasswordField label={t('account-new-password')} fresh bind:value={fresh} />
  <p class="aside">{t('account-password-signs-out')}</p>
</Form>
