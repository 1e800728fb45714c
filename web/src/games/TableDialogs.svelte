<!-- The dialogs that all tables share. -->
<script lang="ts" module>
  export type TableDialog =
    'menu' | 'rules' | 'settings' | 'keys' | 'fairness' | 'share' | 'stars' | 'forfeit';
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { connection, type Game } from '../api';
  import FairnessDialog from '../dialogs/fairness/FairnessDialog.svelte';
  import ShareDialog from '../dialogs/ShareDialog.svelte';
  import SettingsDialog from '../dialogs/SettingsDialog.svelte';
  import { sound } from '../sound';
  import { noonOf } from '../state/today';
  import type { Session } from '../table/session.svelte';
  import { day, gradeName, t } from '../text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { hasHints } from './advice.svelte';
  import GoalList from './daily/GoalList.svelte';
  import { lineCostsStars } from './daily/stars';
  import KeysDialog, { type KeyLine } from './KeysDialog.svelte';
  import { showWin } from './show-win';

  interface Props {
    game: Game;
    session: Session | undefined;
    dialog: TableDialog;
    keys: KeyLine[];
    /** What the table has a button for already, and so the menu leaves out. */
    onBar: ('lobby' | 'rules' | 'settings')[];
    /** Asks to end the game, at a table that has no button for that. */
    onend?: () => void;
    rules: Snippet<[close: () => void]>;
    onopen: (dialog: TableDialog) => void;
    /** Settles once the game goes on. */
    onclose: () => unknown;
  }

  let { game, session, dialog, keys, onBar, onend, rules, onopen, onclose }: Props = $props();

  const view = $derived(session?.view);
  const inPlay = $derived(view?.status === 'playing' || view?.status === 'paused');

  async function forfeit() {
    const shown = session;
    await onclose();
    if (shown) await showWin(shown);
  }
</script>

{#if dialog === 'menu'}
  <Dialog title={t('game-menu')} {onclose}>
    <div class="menu">
      {#if onend}<Button icon="flag" onclick={onend}>{t('vegas-end-game')}</Button>{/if}
      {#if !onBar.includes('rules')}
        <Button icon="rules" onclick={() => onopen('rules')}>{t('game-rules')}</Button>
      {/if}
      {#if !onBar.includes('settings')}
        <Button icon="settings" onclick={() => onopen('settings')}>{t('game-settings')}</Button>
      {/if}
      <Button
        icon={sound.muted ? 'mute' : 'sound'}
        aria-pressed={!sound.muted}
        onclick={() => (sound.muted = !sound.muted)}
      >
        {t('game-sound')}
      </Button>
      {#if view?.practice}
        <Button icon="share" title={t('game-share-title')} onclick={() => onopen('share')}>
          {t('game-share')}
        </Button>
      {/if}
      <Button icon="keyboard" onclick={() => onopen('keys')}>{t('game-keys')}</Button>
      <Button icon="shield" onclick={() => onopen('fairness')}>{t('game-fair-deals')}</Button>
      {#if !onBar.includes('lobby')}<Button icon="home" href="/">{t('game-lobby')}</Button>{/if}
    </div>
  </Dialog>
{:else if dialog === 'keys'}
  <KeysDialog own={keys} hints={hasHints(game, view?.practice)} {onclose} />
{:else if dialog === 'rules'}
  {@render rules(onclose)}
{:else if dialog === 'settings'}
  <SettingsDialog {onclose} />
{:else if dialog === 'fairness'}
  <FairnessDialog {onclose} commitment={(inPlay && view?.commitment) || undefined} />
{:else if dialog === 'stars' && view?.daily}
  {const grade = $derived(view.practice?.grade)}
  <Dialog title={t('name-daily', { day: day(noonOf(view.daily.date)) })} {onclose}>
    {#if grade}<p class="eyebrow">{gradeName(grade)}</p>{/if}
    <GoalList stars={view.daily.stars} />
    <p class="aside">{t('daily-stars-about')}</p>
    {#snippet actions()}
      {#if inPlay && !connection.lost}
        <Button icon="eye" onclick={lineCostsStars(view) ? () => onopen('forfeit') : forfeit}>
          {t('game-show-win')}
        </Button>
      {/if}
      <Button kind="yellow" autofocus onclick={onclose}>{t('game-keep-playing')}</Button>
    {/snippet}
  </Dialog>
{:else if dialog === 'forfeit'}
  <Dialog title={t('daily-forfeit-title')} {onclose}>
    <p>{t('daily-forfeit')}</p>
    {#snippet actions()}
      <Button autofocus onclick={onclose}>{t('game-keep-playing')}</Button>
      <Button kind="danger" icon="eye" onclick={forfeit}>{t('daily-forfeit-show')}</Button>
    {/snippet}
  </Dialog>
{:else if view?.practice}
  <ShareDialog
    {game}
    practice={{ ...view.practice, daily: view.daily?.date, passes: view.passes }}
    {onclose}
  />
{/if}

<style>
  .menu {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9em, 100%), 1fr));
    gap: var(--space-2);
  }
</style>
