<!-- A month of daily deals. Any day up to today can be played. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Calendar } from '../../api';
  import { isoDate, noonOf, today } from '../../state/today';
  import { date, language, t } from '../../text';
  import Button from '../../ui/Button.svelte';

  interface Props {
    days: Calendar['days'];
    /** A date in the month that it opens at, if not this one. */
    opensAt?: string;
    onpick: (date: string) => void;
  }

  let { days, opensAt, onpick }: Props = $props();

  /** 1 January 2023 was a Sunday. */
  const WEEKDAYS = Array.from({ length: 7 }, (_, at) =>
    date(new Date(2023, 0, 1 + language.weekStart + at), { weekday: 'short' }),
  );
  const column = (noon: Date) => ((noon.getDay() - language.weekStart + 7) % 7) + 1;

  const now = $derived(noonOf(today()));
  const monthOf = (noon: Date) => 12 * noon.getFullYear() + noon.getMonth();
  const monthsSince = (iso: string) => Math.max(0, monthOf(now) - monthOf(noonOf(iso)));
  let monthsBack = $state(untrack(() => (opensAt ? monthsSince(opensAt) : 0)));
  const dayOfMonth = (number: number) =>
    new Date(now.getFullYear(), now.getMonth() - monthsBack, number, 12);
  const first = $derived(dayOfMonth(1));
  const dates = $derived(
    Array.from({ length: 31 }, (_, at) => dayOfMonth(at + 1)).filter(
      (noon) => noon.getMonth() === first.getMonth(),
    ),
  );
  const results = $derived(new Map(days.map(({ date, won }) => [date, won ? 'won' : 'tried'])));
</script>

{#snippet arrow(icon: 'left' | 'right', label: string, to: number)}
  {const onclick = () => (monthsBack = Math.max(0, to))}
  <Button kind="quiet" size="s" {icon} {label} data-repeats aria-disabled={to < 0} {onclick} />
{/snippet}

<div class="apart">
  {@render arrow('left', t('calendar-previous'), monthsBack + 1)}
  <h3 aria-live="polite">{date(first, { month: 'long', year: 'numeric' })}</h3>
  {@render arrow('right', t('calendar-next'), monthsBack - 1)}
</div>
<div class="month">
  {#each WEEKDAYS as letter, at (at)}<span class="eyebrow" aria-hidden="true">
      {letter}
    </span>{/each}
  {#each dates as noon, at (at)}
    {const iso = $derived(isoDate(noon))}
    {const result = $derived(results.get(iso))}
    <button
      type="button"
      class={result}
      style:grid-column={at ? null : column(noon)}
      disabled={iso > today()}
      aria-current={iso === today() ? 'date' : undefined}
      aria-label={t('calendar-day', { day: date(noon, { day: 'numeric', month: 'long' }), result })}
      onclick={() => onpick(iso)}
    >
      {at + 1}
    </button>
  {/each}
</div>

<style>
  h3 {
    font-size: var(--text-m);
  }

  .month {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    justify-items: center;
    /* On the smallest phone, seven targets need a little of the panel's edge. */
    margin-inline: calc(var(--space-1) * -1);
  }

  button {
    width: min(100%, 3.5rem);
    aspect-ratio: 1;
    padding: 0;
    border: 2px solid transparent;
    border-radius: 50%;
    background: var(--raised) padding-box;
    font-weight: 500;
  }

  button:hover {
    border-color: var(--line);
  }

  button:disabled {
    border-color: transparent;
    background: none;
    opacity: 0.4;
    cursor: default;
  }

  .tried {
    border: 2px dashed var(--gold);
  }

  .won {
    background: radial-gradient(circle at 50% 20%, #fff0b8, #eeb233) padding-box #eeb233;
    color: var(--on-yellow);
    font-weight: 700;
  }

  [aria-current] {
    box-shadow: inset 0 0 0 2px var(--ink);
  }

  @media (forced-colors: active) {
    .won {
      border: 5px double;
    }

    [aria-current] {
      text-decoration: underline;
    }
  }
</style>
