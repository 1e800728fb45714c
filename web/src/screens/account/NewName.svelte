<script lang="ts">
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
  import Field from '../../ui/Field.svelte';
  import Form from './Form.svelte';

  let { ondone }: { ondone: () => void } = $props();

  let name = $state(me.current?.name ?? '');
  const send = () => me.rename(name).then(ondone);
</script>

<Form verb={t('account-save')} {send}>
  <Field
    label={t('account-name')}
    note={t('account-new-name-note')}
    autocomplete="username"
    required
    bind:value={name}
  />
</Form>
