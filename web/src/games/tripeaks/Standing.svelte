<!-- Where a real game leaves its player: among their own games, and in a shared house. -->
<script lang="ts">
  import type { Standing } from '../../api';
  import { me } from '../../state/me.svelte';
  import { paragraph, t } from '../../text';
  import Icon from '../../ui/Icon.svelte';

  let { byPoints, byScore }: { byPoints: Standing; byScore: Standing | null } = $props();

  const { new_best, previous_points: best, own_place, place, players } = $derived(byPoints);
  const shared = $derived(!!me.current?.shared);
</script>

<div class={['well', { best: new_best }]} role="status">
  <Icon name="trophy" />
  <p>
    {#if new_best}
      <strong class="gold-text">{t('peaks-new-best')}</strong>
      {t('peaks-best-before', { best })}
    {:else}
      {t('peaks-own-place', { place: own_place, best })}
    {/if}
    <span class="aside">
      {paragraph(
        shared && !!place && t('peaks-house-place', { place, players, scorePlace: byScore?.place }),
        byScore?.new_best && !new_best && t('peaks-best-score'),
      )}
    </span>
  </p>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    border-color: var(--line);
    color: var(--ink-soft);
    font-size: var(--text-l);
  }

  .best {
    border-color: var(--gold);
    color: var(--gold);
  }

  p {
    color: var(--ink);
    font-size: var(--text-s);
    line-height: 1.3;
  }

  strong,
  span {
    display: block;
  }

  strong {
    font-size: var(--text-l);
  }
</style>
