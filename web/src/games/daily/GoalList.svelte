<!-- What each of a daily's stars asks for, in full. -->
<script lang="ts">
  import type { Challenge, Headway } from '../../api';
  import { causeText, t } from '../../text';
  import Star from '../../ui/Star.svelte';

  let { stars }: { stars: { earned: boolean; goal: Challenge; headway?: Headway }[] } = $props();
</script>

<ul>
  {#each stars as { earned, goal, headway }, at (at)}
    <li class={{ missed: !earned && headway === 'missed' }}>
      <Star {earned} />
      <span aria-hidden="true">{causeText(goal)}</span>
      <span class="sr-only">
        {t('daily-star-spoken', { goal: causeText(goal), state: earned ? 'earned' : headway })}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--goal-gap, var(--space-2));
  }

  li {
    position: relative;
    display: flex;
    gap: var(--space-2);
    align-items: start;
    line-height: 1.25;
    text-align: start;
  }

  .missed {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>
