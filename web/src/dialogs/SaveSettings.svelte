<!-- Saving to a file, loading one and starting afresh. The last two ask first. -->
<script lang="ts">
  import { api, Unreachable, type Me, type SaveSummary } from '../api';
  import { me } from '../state/me.svelte';
  import { isoDate } from '../state/today';
  import { moment, money, t } from '../text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Download from '../ui/Download.svelte';
  import { Task } from '../ui/task.svelte';
  import Trouble from '../ui/Trouble.svelte';

  let { player }: { player: Me } = $props();

  let picker: HTMLInputElement;
  let question: { file: Blob; holds: SaveSummary } | 'afresh' | undefined = $state.raw();
  const [checking, replacing] = [new Task(), new Task()];

  function pick() {
    const file = picker.files?.[0];
    // Lets the same file be chosen again.
    picker.value = '';
    if (file) void checking.run(async () => ask({ file, holds: await api.checkSave(file) }));
  }

  function ask(next: typeof question) {
    // Once it is confirmed it cannot be called off, so the question stays until it is done.
    if (replacing.busy) return;
    [question, replacing.trouble] = [next, ''];
  }

  const replace = (change: 'loaded' | 'afresh', send: () => Promise<unknown>) =>
    replacing.run(async () => {
      try {
        await send();
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        replacing.trouble = t('save-in-doubt');
        return void me.check();
      }
      me.replaced(change);
    });
</script>

{#snippet answers(confirm: string, onconfirm: () => void)}
  <Button autofocus aria-disabled={replacing.busy} onclick={() => ask(undefined)}>
    {t('save-keep')}
  </Button>
  <Button kind="danger" aria-busy={replacing.busy} onclick={onconfirm}>{confirm}</Button>
{/snippet}

<section class="stack">
  <div>
    <h3 class="eyebrow">{t('save-heading')}</h3>
    <p class="aside" role="status">{checking.busy ? t('save-checking') : t('save-about')}</p>
  </div>
  <div class="cluster">
    <Download name="jackpeak-save-{isoDate(new Date())}.json" file={() => api.file('save')}>
      {t('save-to-file')}
    </Download>
    <input type="file" hidden bind:this={picker} onchange={pick} />
    <Button size="s" icon="upload" onclick={() => picker.click()}>{t('save-load')}</Button>
    <Button size="s" icon="restart" onclick={() => ask('afresh')}>{t('save-afresh')}</Button>
  </div>
  <Trouble text={checking.trouble} />
</section>

{#if question === 'afresh'}
  <Dialog title={t('save-afresh-title')} onclose={() => ask(undefined)}>
    <p>{t('save-afresh-about', { balance: player.balance })}</p>
    <Trouble text={replacing.trouble} />
    {#snippet actions()}
      {@render answers(t('save-afresh-confirm'), () => replace('afresh', api.reset))}
    {/snippet}
  </Dialog>
{:else if question}
  {const { file, holds } = $derived(question)}
  <Dialog title={t('save-load-title')} onclose={() => ask(undefined)}>
    <p>{t('save-load-about')}</p>
    <table class="figures">
      <thead>
        <tr>
          <td></td><th scope="col">{t('save-here')}</th><th scope="col">{t('save-in-file')}</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{t('save-balance')}</th><td>{money(player.balance)}</td><td>
            {money(holds.balance)}
          </td>
        </tr>
        <tr>
          <th scope="row">{t('save-jackpot')}</th><td>{money(player.jackpot)}</td><td>
            {money(holds.jackpot)}
          </td>
        </tr>
        <tr>
          <th scope="row">{t('save-unfinished')}</th><td>{player.unfinished.length}</td><td>
            {holds.unfinished}
          </td>
        </tr>
      </tbody>
    </table>
    <p class="aside">{t('save-saved', { when: moment(holds.saved_at), games: holds.games })}</p>
    <Trouble text={replacing.trouble} />
    {#snippet actions()}
      {@render answers(t('save-load-confirm'), () => replace('loaded', () => api.loadSave(file)))}
    {/snippet}
  </Dialog>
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
