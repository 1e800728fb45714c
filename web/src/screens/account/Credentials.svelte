<!-- A name and a password, to choose or to sign in with. -->
<script lang="ts">
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import { submitting, Task } from '../../ui/task.svelte';
  import PasswordField from './PasswordField.svelte';

  let { choosing = false }: { choosing?: boolean } = $props();

  let [name, password] = $state(['', '']);
  const task = new Task();
  const send = () => (choosing ? me.chooseName({ name, password }) : me.signIn({ name, password }));
</script>

<form class="stack" onsubmit={submitting(() => task.run(send))}>
  <Field label={t('account-name')} autocomplete="username" required bind:value={name} />
  <PasswordField label={t('account-password')} fresh={choosing} bind:value={password} />
  <Trouble text={task.trouble} />
  <div>
    <Button type="submit" kind={choosing ? 'yellow' : 'plain'} aria-disabled={task.busy}>
      {choosing ? t('account-save') : t('account-sign-in')}
    </Button>
  </div>
</form>
