<!-- Over a table that takes no moves: a paused game, or one whose ending waits for the server. -->
<script lang="ts">
  import { connection } from '../api';
  import type { Session } from '../table/session.svelte';
  import { t } from '../text';
  import PlayButton from '../ui/PlayButton.svelte';
  import { voice } from '../ui/voice.svelte';

  interface Props {
    session: Session;
    /** False while a dialog stands in for it. */
    shown: boolean;
    onresume: () => void;
  }

  let { session, shown, onresume }: Props = $props();

  // What was said of the cards could be read back while the clock stands.
  const paused = $derived(session.paused);
  $effect(() => {
    if (!paused) return;
    voice.clear();
    voice.announce(t('game-paused-spoken'));
  });
</script>

{#if session.ending && connection.lost}
  <div>
    <h2>{t('game-ending')}</h2>
    <p>{t('game-ending-out-of-touch')}</p>
  </div>
{:else if paused && shown && !session.resuming && !session.ending}
  <div>
    <h2>{t('game-paused')}</h2>
    <PlayButton
      label={t('game-resume')}
      aria-disabled={connection.lost}
      onclick={onresume}
      {@attach (button) => button.focus()}
    />
    {#if connection.lost}
      <p>{t('game-paused-out-of-touch')}</p>
    {:else if session.view.interrupted}
      <p>{t('result-interrupted')}</p>
    {/if}
  </div>
{/if}

<style>
  div {
    --size: 5rem;
    position: absolute;
    top: 45%;
    left: 50%;
    display: grid;
    gap: var(--space-4);
    justify-items: center;
    width: max-content;
    padding: var(--space-5) var(--space-7) var(--space-6);
    border: 1px solid var(--gold-soft);
    border-radius: var(--radius-l);
    background: var(--panel);
    box-shadow: var(--shadow-panel);
    translate: -50% -50%;
  }

  h2 {
    font-size: var(--text-xl);
  }

  p {
    max-width: 15rem;
    margin: 0 calc(-1 * var(--space-5)) calc(-1 * var(--space-2));
    font-size: var(--text-s);
    text-align: center;
  }
</style>
