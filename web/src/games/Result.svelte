<!-- The end of a game: the celebration if it was won just now, and then the result. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import ReceiptCheck from '../dialogs/fairness/ReceiptCheck.svelte';
  import { play } from '../sound';
  import { me } from '../state/me.svelte';
  import type { Session } from '../table/session.svelte';
  import { t } from '../text';
  import { voice } from '../ui/voice.svelte';
  import Button from '../ui/Button.svelte';
  import Celebration from '../ui/Celebration.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { Dealing } from './commands';
  import Notice from './Notice.svelte';

  interface Props {
    session: Session;
    title: string;
    /** The one figure that sums the game up, and what it is. */
    headline: string;
    caption: string;
    /** The rest, as a name and a figure each. A `total` is ruled off. */
    lines: { name: string; value: string; total?: boolean }[];
    /** The words on the button that deals again. */
    again: string;
    onagain: () => Promise<Dealing>;
    /** Set while the winner's ring of cards should show. */
    flourish: boolean;
    /** Shown in the dialog; `notices` on the table, once it is closed. */
    children?: Snippet;
    notices?: Snippet;
  }

  let {
    session,
    title,
    headline,
    caption,
    lines,
    again,
    onagain,
    flourish = $bindable(),
    children,
    notices,
  }: Props = $props();

  /** A quick player's next tap must not press the result's buttons. */
  const LEAST_WAIT_MS = 350;
  const LAST_CARD_MS = 450;
  const CELEBRATION_MS = 2_800;

  const { view } = $derived(session);
  const won = $derived(view.status === 'won');
  let stage: 'waiting' | 'shown' | 'closed' = $state('waiting');
  let celebrating = $state(false);

  onMount(() => {
    me.check();
    const watched = !session.old && !prefersReducedMotion.current && view.ending !== 'ended';
    const after = (ms: number, then: () => void) =>
      setTimeout(then, watched ? ms : session.old ? 0 : LEAST_WAIT_MS);
    const timers = [
      after(LAST_CARD_MS, () => {
        if (session.old) return;
        voice.announce(t('game-result-spoken', { title, caption, headline }));
        celebrating = won;
        flourish = won && watched;
        if (!won && view.ending !== 'ended') play('lose');
      }),
      after(won ? CELEBRATION_MS : 2 * LAST_CARD_MS, () => (stage = 'shown')),
    ];
    return () => {
      timers.forEach(clearTimeout);
      flourish = false;
    };
  });

  // The table says why a deal was refused, so the dialog gets out of its way.
  async function dealAgain() {
    if ((await onagain()) === 'refused') close();
  }

  function close() {
    stage = 'closed';
    flourish = false;
  }
</script>

{#if celebrating}
  <Celebration
    kind={'jackpot_paid' in view && view.jackpot_paid ? 'jackpot' : 'win'}
    ondone={() => (celebrating = false)}
  />
{/if}

{#if stage === 'closed'}
  <Notice icon={won ? 'trophy' : 'flag'} text={title}>
    <Button size="s" onclick={() => (stage = 'shown')}>{t('game-result')}</Button>
  </Notice>
  {@render notices?.()}
{:else if stage === 'shown'}
  <div class="result">
    <Dialog {title} onclose={close}>
      <div class="sums">
        <p class="headline">
          <span class="eyebrow">{caption}</span>
          <strong class={{ 'gold-text': won }}>{headline}</strong>
        </p>
        <dl>
          {#each lines as { name, value, total } (name)}
            <div class={{ total }}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          {/each}
        </dl>
      </div>
      {@render children?.()}
      {#if view.practice}
        <p class="note">{t('game-result-practice')}</p>
      {:else}
        {#if view.assisted}<p class="note">{t('game-result-assisted', { game: view.game })}</p>{/if}
        {#if view.interrupted}<p class="note">{t('game-interrupted')}</p>{/if}
        <ReceiptCheck id={view.id} />
      {/if}
      {#snippet actions()}
        <Button kind="quiet" icon="home" label={t('game-lobby')} href="/" />
        <Button icon="review" href="/review/{view.id}">{t('game-review')}</Button>
        <Button kind="yellow" autofocus onclick={dealAgain}>{again}</Button>
      {/snippet}
    </Dialog>
  </div>
{/if}

<style>
  .result {
    display: contents;
    pointer-events: auto;
  }

  .sums {
    display: grid;
    gap: var(--space-3) var(--space-5);
    align-items: center;
  }

  .headline {
    display: grid;
    justify-items: center;
  }

  strong {
    font-size: 3.25rem;
    line-height: 1.1;
  }

  dl div {
    display: flex;
    gap: var(--space-4);
    justify-content: space-between;
    padding: 0.2rem 0;
  }

  dt,
  .note {
    color: var(--ink-soft);
  }

  dd {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }

  dl .total {
    margin-top: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .note {
    font-size: var(--text-s);
  }

  @media (max-height: 30rem) and (min-width: 30rem) {
    .sums {
      grid-template-columns: auto 1fr;
      font-size: var(--text-s);
    }

    strong {
      font-size: var(--text-xxl);
    }
  }
</style>
