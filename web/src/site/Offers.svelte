<!-- What the site has to offer besides games. It speaks only in the lobby, and never over a table. -->
<script lang="ts">
  import { api, connection } from '../api';
  import { device } from '../state/device.svelte';
  import { me } from '../state/me.svelte';
  import { route } from '../state/router.svelte';
  import { isoDate } from '../state/today';
  import { t } from '../text';
  import Button from '../ui/Button.svelte';
  import Download from '../ui/Download.svelte';
  import { keeping } from './keeping.svelte';
  import Offer from './Offer.svelte';
  import { offlineCopy } from './offline-copy';
  import { versions } from './versions.svelte';

  /** Storing the whole site must not compete with the first table for a slow link. */
  const STORE_AFTER_MS = { table: 1_000, elsewhere: 5_000 };
  /** Checking the copy slows the house's first answer, so it waits for that, but no longer than this. */
  const CHECK_AFTER_MS = 1_000;

  const seated = $derived(me.current !== null);
  const inLobby = $derived(seated && route.path === '/');
  const atTable = $derived(route.path.startsWith('/games/'));
  const midGame = $derived(me.current?.unfinished.some(({ practice }) => !practice));
  let offeringToKeep = $state(false);
  let updatePutOff = $state(false);
  let refused = $state(false);
  let hasPlayed = $state(false);

  $effect(() => {
    if (atTable) hasPlayed = true;
  });

  function keepAfter(ms: number) {
    const timer = setTimeout(offlineCopy.keep, ms);
    return () => clearTimeout(timer);
  }

  $effect(() => {
    if (offlineCopy.inUse) return seated ? offlineCopy.keep() : keepAfter(CHECK_AFTER_MS);
    if (seated) return keepAfter(STORE_AFTER_MS[atTable ? 'table' : 'elsewhere']);
  });

  // What has happened to the games' storage may have happened to the offline copy too.
  $effect(() => {
    if (connection.storageFailed) device.checkOffline();
  });

  // A version that cannot seat its player, as when the data is of a later one, has no lobby.
  $effect(() => {
    if (versions.hasNewer && !seated) me.refresh().catch(() => (refused = true));
  });

  /** A player who has finished a game has something to lose. */
  async function keepGames() {
    const { games } = await api.history({ limit: 5 });
    const hasFinished = games.some(({ status }) => status === 'won' || status === 'lost');
    if (!inLobby || !hasFinished) return;
    void keeping.protect();
    // One offer must not take another's place under the player's finger.
    if (keeping.offered || versions.hasNewer) return;
    keeping.offer();
    offeringToKeep = true;
  }

  $effect(() => {
    if (!inLobby) offeringToKeep = false;
    // If the house cannot say now, the next visit to the lobby asks again.
    else if (hasPlayed || (!keeping.offered && offlineCopy.inUse))
      keepGames().catch(() => undefined);
  });
</script>

{#if offeringToKeep}
  <Offer title={t('site-keep-title')} onclose={() => (offeringToKeep = false)}>
    <p class="aside">
      {#if keeping.installed}{t('site-keep-installed')}
      {:else if keeping.onApple}{t('site-keep-apple')}
      {:else if keeping.canInstall}{t('site-keep-installable')}
      {:else}{t('site-keep-by-menu')}{/if}
    </p>
    <div class="cluster">
      {#if keeping.canInstall}
        <Button kind="yellow" size="s" icon="plus" onclick={() => keeping.install()}>
          {t('site-keep-install')}
        </Button>
      {/if}
      <Download name="jackpeak-save-{isoDate(new Date())}.json" file={() => api.file('save')}>
        {t('site-keep-save')}
      </Download>
    </div>
  </Offer>
{:else if versions.hasNewer && (seated ? inLobby && !midGame : refused) && !updatePutOff}
  <Offer title={t('site-update-title')} onclose={() => (updatePutOff = true)}>
    <p class="aside" role="status">
      {#if versions.refusal === 'other-tabs'}{t('site-update-other-tabs')}
      {:else if versions.refusal}{t('site-not-downloaded')}
      {:else}{t('site-update-keeps')}{/if}
    </p>
    <div class="cluster">
      <Button kind="yellow" size="s" icon="restart" onclick={() => versions.update()}>
        {t('site-update-now')}
      </Button>
    </div>
  </Offer>
{/if}
