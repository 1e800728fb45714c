<!-- The lit sign over the table: the jackpot, or in practice the name of the deal. -->
<script lang="ts">
  import type { VegasView } from '../../api';
  import { me } from '../../state/me.svelte';
  import { motion } from '../../state/motion.svelte';
  import type { Session } from '../../table/session.svelte';
  import { t } from '../../text';
  import Marquee from '../../ui/Marquee.svelte';
  import Money from '../../ui/Money.svelte';
  import { dealName } from '../commands';

  let { session }: { session: Session<VegasView> | undefined } = $props();

  const practice = $derived(session?.view.practice);

  // News of the next jackpot can overtake the answer to the winning move, so the sign falls only
  // while no move is on its way.
  let held = 0;
  const jackpot = $derived.by(() => {
    const latest = me.current?.jackpot ?? 0;
    return (held = session && !session.idle ? Math.max(held, latest) : latest);
  });

  let celebrated: Session | undefined = $state.raw();
  $effect(() => {
    if (session?.flourish) celebrated = session;
  });
  /** A jackpot just won stays up from the winning move to the end of its celebration. */
  const won = $derived.by(() => {
    if (!session || session.old || motion.off) return 0;
    return session.flourish || celebrated !== session ? session.view.jackpot_paid : 0;
  });

  const name = $derived.by(() => {
    if (practice) return session?.view.daily ? t('daily-name') : t('game-practice');
    return won ? t('vegas-jackpot-yours') : t('vegas-jackpot');
  });

  const id = $props.id();
</script>

<div role="group" aria-labelledby={id}>
  <Marquee>
    <span class="eyebrow" {id}>
      {name}
    </span>
    <strong class={['gold-text', { practice }]}>
      {#if practice}{dealName(practice)}{:else if me.current}<Money
          pence={won || jackpot}
          resets
        />{:else}…{/if}
    </strong>
  </Marquee>
</div>

<style>
  span {
    padding-left: 0.3em;
    color: var(--gold);
    font-size: max(var(--text-xs), 0.3em);
    font-weight: 600;
    letter-spacing: 0.2em;
  }

  strong {
    white-space: nowrap;
  }

  .practice {
    max-width: 100%;
    overflow: hidden;
    font-size: max(var(--text-xs), 0.56em);
    line-height: 1.875;
    text-overflow: ellipsis;
  }
</style>
