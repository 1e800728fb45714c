<!-- Plays a line move by move, with a pause and a slider. -->
<script lang="ts">
  import { motion } from '../../state/motion.svelte';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import type { Playback } from './playback.svelte';

  let { playback }: { playback: Playback } = $props();

  /** Long enough to see the move that is pointed out, before it is made. */
  const PACE_MS = 900;

  const { at, last, playing, line } = $derived(playback);

  $effect(() => {
    if (!playing) return;
    void [at, line];
    const timer = setTimeout(() => playback.advance(), motion.paced(PACE_MS));
    return () => clearTimeout(timer);
  });
</script>

<div>
  <Button
    icon={playing ? 'pause' : 'play'}
    label={t('coach-line-play', { playing })}
    onclick={() => playback.toggle()}
  />
  <input
    type="range"
    max={last}
    aria-label={t('review-moves-made')}
    aria-valuetext={t('review-place', { at, last })}
    bind:value={() => at, (to) => playback.go(to)}
  />
  <span class="aside">{t('review-scored', { cards: line.stops[at]?.frame.cards })}</span>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    max-width: calc(34rem + 2 * (var(--target) + var(--space-2)));
    margin-inline: auto;
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--target);
    accent-color: var(--gold);
  }

  span {
    min-width: 5.5em;
    color: var(--good);
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
</style>
