<!-- Saving to a file, loading one and starting afresh. The last two ask first. -->
<script lang="ts">
  import { api, type Me } from '../api';
  import { ON_SITE } from '../api/which-door';
  import { isoDate } from '../state/today';
  import { t } from '../text';
  import Button from '../ui/Button.svelte';
  import Download from '../ui/Download.svelte';
  import { Task } from '../ui/task.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import DeviceState from './DeviceState.svelte';
  import LoadSave from './LoadSave.svelte';
  import ReplaceDialog from './ReplaceDialog.svelte';

  let { player }: { player: Me } = $props();

  let startingAfresh = $state(false);
  const checking = new Task();
</script>

<section class="stack">
  <div>
    <h3 class="eyebrow">{t('save-heading')}</h3>
    <p class="aside" role="status">{checking.busy ? t('save-checking') : t('save-about')}</p>
  </div>
  {#if ON_SITE}<DeviceState />{/if}
  <div class="cluster">
    <Download name="jackpeak-save-{isoDate(new Date())}.json" file={() => api.file('save')}>
      {t('save-to-file')}
    </Download>
    <LoadSave {player} {checking} size="s" />
    <Button size="s" icon="restart" onclick={() => (startingAfresh = true)}>
      {t('save-afresh')}
    </Button>
  </div>
  <Trouble text={checking.trouble} />
</section>

{#if startingAfresh}
  <ReplaceDialog
    title={t('save-afresh-title')}
    confirm={t('save-afresh-confirm')}
    change="afresh"
    send={api.reset}
    onclose={() => (startingAfresh = false)}
  >
    <p>{t('save-afresh-about', { balance: player.balance })}</p>
  </ReplaceDialog>
{/if}

<style>
  section {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  h3 {
    color: var(--gold);
  }
</style>
