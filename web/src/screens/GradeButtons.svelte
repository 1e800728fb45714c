<!-- A button for each grade of winnable deal. -->
<script lang="ts">
  import type { Grade } from '../api';
  import { GRADES } from '../games/grades';
  import { gradeName, t } from '../text';

  let { busy, onpick }: { busy: boolean; onpick: (grade: Grade) => void } = $props();

  const ABOUT: Record<Grade, string> = {
    easy: t('practice-easy-about'),
    medium: t('practice-medium-about'),
    hard: t('practice-hard-about'),
  };
</script>

<div class="grades" aria-busy={busy}>
  {#each GRADES as grade, at (grade)}
    <button type="button" onclick={() => onpick(grade)}>
      <svg viewBox="0 0 60 26" aria-hidden="true">
        {#each ['M0 26 11 12 22 26z', 'M14 26 27 6 40 26z', 'M30 26 45 0 60 26z'] as d, peak (d)}
          <path {d} class={{ climbed: peak <= at }} />
        {/each}
      </svg>
      <b>{gradeName(grade)}</b>
      <span class="aside">{ABOUT[grade]}</span>
    </button>
  {/each}
</div>

<style>
  .grades {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }

  .grades[aria-busy='true'] {
    opacity: 0.7;
  }

  .grades button {
    display: grid;
    place-content: center;
    justify-items: center;
    padding: var(--space-4) var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--raised);
    transition: border-color var(--quick);
  }

  .grades button:hover {
    border-color: var(--gold);
  }

  .grades b {
    font-size: var(--text-l);
    font-weight: 600;
  }

  svg {
    width: 4rem;
    margin-bottom: var(--space-1);
    fill: var(--line);
    stroke: var(--panel);
  }

  .climbed {
    fill: var(--gold);
  }
</style>
