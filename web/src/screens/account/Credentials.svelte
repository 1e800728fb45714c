<!-- A name and a password, to choose or to sign in with. -->
<script lang="ts">
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
  import Field from '../../ui/Field.svelte';
  import Form from './Form.svelte';
  import PasswordField from './PasswordField.svelte';

  let { choosing = false }: { choosing?: boolean } = $props();

  let [name, password] = $state(['', '']);
  const send = () => (choosing ? me.chooseName({ name, password }) : me.signIn({ name, password }));
</script>

<Form
  verb={choosing ? t('account-save') : t('account-sign-in')}
  kind={choosing ? 'yellow' : 'plain'}
  {send}
>
  <Field label={t('account-name')} autocomplete="username" required bind:value={name} />
  <PasswordField label={t('account-password')} fresh={choosing} bind:value={password} />
</Form>
