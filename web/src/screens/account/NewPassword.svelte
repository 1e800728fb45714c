<!-- Changes the password, given the old one if the server asks for it. -->
<script lang="ts">
  import { api, refusedAs } from '../../api';
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
  import Trouble from '../../ui/Trouble.svelte';
  import Form from './Form.svelte';
  import PasswordField from './PasswordField.svelte';

  interface Props {
    asksOld: boolean;
    verb?: string;
    ondone: () => void;
  }

  let { asksOld, verb = t('account-save-password'), ondone }: Props = $props();

  let [old, fresh] = $state(['', '']);
  /** The hour that the host's link gives has run out while this form was open. */
  let lapsed = $state(false);
  const needsOld = $derived(asksOld || lapsed);

  /** If an answer was lost, the repeat is refused because the first try has changed the password. */
  async function change() {
    const [name, password] = [me.current?.name ?? '', fresh];
    try {
      await api.changePassword({ password: needsOld ? old : undefined, new_password: password });
    } catch (error) {
      if (!refusedAs(error, 'wrong_password') || !error.repeated) throw error;
      await api.signIn({ name, password }).catch(() => Promise.reject(error));
    }
  }

  async function send() {
    try {
      await change();
      ondone();
    } catch (error) {
      if (needsOld || !refusedAs(error, 'wrong_password')) throw error;
      lapsed = true;
    }
  }
</script>

<Form {verb} {send}>
  <!-- Tells a password manager whose password this is. -->
  <input hidden readonly autocomplete="username" value={me.current?.name} />
  <Trouble text={lapsed ? t('account-rescue-over') : ''} />
  {#if needsOld}<PasswordField label={t('account-old-password')} bind:value={old} />{/if}
  <PasswordField label={t('account-new-password')} fresh bind:value={fresh} />
  <p class="aside">{t('account-password-signs-out')}</p>
</Form>
