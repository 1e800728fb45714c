<!-- The button that picks a save file, and the question before that file is loaded. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { api, type Me, type SaveSummary } from '../api';
  import { moment, money, paragraph, t } from '../text';
  import Button from '../ui/Button.svelte';
  import type { Task } from '../ui/task.svelte';
  import ReplaceDialog from './ReplaceDialog.svelte';

  interface Props extends Pick<ComponentProps<typeof Button>, 'kind' | 'size'> {
    player: Me;
    /** It checks the file. Its owner shows how that goes. */
    checking: Task;
  }

  let { player, checking, ...look }: Props = $props();

  let picker: HTMLInputElement;
  let picked: { file: Blob; holds: SaveSummary } | undefined = $state.raw();

  function pick() {
    const file = picker.files?.[0];
    // Lets the same file be chosen again.
    picker.value = '';
    if (file) void checking.run(async () => (picked = { file, holds: await api.checkSave(file) }));
  }
</script>

{#snippet row(name: string, here: string | number, inFile: string | number)}
  <tr><th scope="row">{name}</th><td>{here}</td><td>{inFile}</td></tr>
{/snippet}

<input type="file" hidden bind:this={picker} onchange={pick} />
<Button {...look} icon="upload" onclick={() => picker.click()}>{t('save-load')}</Button>

{#if picked}
  {const { file, holds } = $derived(picked)}
  <ReplaceDialog
    title={t('save-load-title')}
    confirm={t('save-load-confirm')}
    change="loaded"
    send={() => api.loadSave(file)}
    onclose={() => (picked = undefined)}
  >
    <p>{t('save-load-about')}</p>
    <table class="figures">
      <thead>
        <tr>
          <td></td><th scope="col">{t('save-here')}</th><th scope="col">{t('save-in-file')}</th>
        </tr>
      </thead>
      <tbody>
        {@render row(t('save-balance'), money(player.balance), money(holds.balance))}
        {@render row(t('save-jackpot'), money(player.jackpot), money(holds.jackpot))}
        {@render row(t('save-unfinished'), player.unfinished.length, holds.unfinished)}
      </tbody>
    </table>
    <p class="aside">
      {paragraph(
        t('save-saved', { when: moment(holds.saved_at), games: holds.games }),
        holds.set_aside > 0 && t('save-set-aside', { games: holds.set_aside }),
      )}
    </p>
  </ReplaceDialog>
{/if}
