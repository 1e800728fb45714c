<!-- A name and a password, to choose or to sign in with. -->
<script lang="ts">
  import { refusedAs } from '../../api';
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
  import Field from '../../ui/Field.svelte';
  import Form from './Form.svelte';
  import PasswordField from './PasswordField.svelte';

  let { choosing = false }: { choosing?: boolean } = $props();

  let [name, password] = $state(['', '']);

  async function choose() {
    try {
      await me.chooseName({ name, password });
    } catch (error) {
      // The host has named this guest meanwhile. The screen that follows says so.
      if (!refusedAs(error, 'already_named')) throw error;
      await me.refresh();
    }
  }

  const send = () => (choosing ? choose() : me.signIn({ name, password }));
</script>

<Form
  verb={choosing ? t('account-save') : t('account-sign-in')}
  kind={choosing ? 'yellow' : 'plain'}
  {send}
>
  <Field label={t('account-name')} autocomplete="username" required bind:value={name} />
  <PasswordField label={t('account-password')} fresh={choosing} bind:value={password} />
</Form>
