<!-- The lit sign over the table: the jackpot, or in practice the name of the deal. -->
<script lang="ts">
  import type { Practice } from '../../api';
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
  import Marquee from '../../ui/Marquee.svelte';
  import Money from '../../ui/Money.svelte';
  import { dealName } from '../commands';

  interface Props {
    practice: Practice | null | undefined;
    daily: boolean;
    /** A jackpot just won. It stays up through the celebration, though the next has begun. */
    won: number | undefined;
  }

  let { practice, daily, won }: Props = $props();

  const name = $derived.by(() => {
    if (practice) return daily ? t('daily-name') : t('game-practice');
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
          pence={won || me.current.jackpot}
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
