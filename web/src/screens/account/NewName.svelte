<script lang="ts">
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import { submitting, Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';

  let { ondone }: { ondone: () => void } = $props();

  let name = $state(me.current?.name ?? '');
  const task = new Task();
  const send = () => me.rename(name).then(ondone);
</script>

<form class="stack" onsubmit={submitting(() => task.run(send))}>
  <Field
    label={t('account-name')}
    note={t('account-new-name-note')}
    autocomplete="username"
    required
    bind:value={name}
  />
  <Trouble text={task.trouble} />
  <div>
    <Button type="submit" kind="yellow" aria-disabled={task.busy}>{t('account-save')}</Button>
  </div>
</form>
