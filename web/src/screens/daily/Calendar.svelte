<!-- A month of dailies, with each day's stars. Any day up to today can be chosen. -->
<script lang="ts">
  import type { Dailies } from '../../api';
  import { isoDate, noonOf, today } from '../../state/today';
  import { date as dateText, language, t } from '../../text';
  import Button from '../../ui/Button.svelte';

  interface Props {
    dailies: Dailies;
    /** The day that is chosen, and so the month that is shown. */
    date: string;
    /** The earliest that can be. */
    first: string;
    onpick: (date: string) => void;
  }

  let { dailies, date, first, onpick }: Props = $props();

  /** 1 January 2023 was a Sunday. */
  const WEEKDAYS = Array.from({ length: 7 }, (_, at) =>
    dateText(new Date(2023, 0, 1 + language.weekStart + at), { weekday: 'short' }),
  );
  const column = (noon: Date) => ((noon.getDay() - language.weekStart + 7) % 7) + 1;

  const chosen = $derived(noonOf(date));
  const dayOf = (months: number, number: number) =>
    new Date(chosen.getFullYear(), chosen.getMonth() + months, number, 12);
  const dates = $derived(
    Array.from({ length: dayOf(1, 0).getDate() }, (_, at) => dayOf(0, at + 1)),
  );

  function standing(iso: string) {
    const tried = dailies.days.filter((it) => it.date === iso);
    const stars = tried.flatMap((it) => it.stars).filter(Boolean).length;
    return { stars, result: stars ? 'won' : tried.length ? 'tried' : undefined };
  }
</script>

{#snippet arrow(icon: 'left' | 'right', label: string, to: string)}
  {const exists = $derived(first <= to && to <= today())}
  {const onclick = () => exists && onpick(to)}
  <Button kind="quiet" size="s" {icon} {label} data-repeats aria-disabled={!exists} {onclick} />
{/snippet}

<div class="apart">
  {@render arrow('left', t('calendar-previous'), isoDate(dayOf(0, 0)))}
  <h2 aria-live="polite">{dateText(chosen, { month: 'long', year: 'numeric' })}</h2>
  {@render arrow('right', t('calendar-next'), isoDate(dayOf(1, 1)))}
</div>
<div class="month">
  {#each WEEKDAYS as letter, at (at)}<span class="eyebrow" aria-hidden="true">
      {letter}
    </span>{/each}
  {#each dates as noon, at (at)}
    {const iso = $derived(isoDate(noon))}
    {const { stars, result } = $derived(standing(iso))}
    {const day = $derived(dateText(noon, { day: 'numeric', month: 'long' }))}
    <button
      type="button"
      class={result}
      style:grid-column={at ? null : column(noon)}
      disabled={iso > today()}
      aria-current={iso === today() ? 'date' : undefined}
      aria-pressed={iso === date}
      aria-label={t('calendar-day', { day, result, stars: t('daily-stars', { stars }) })}
      onclick={() => onpick(iso)}
    >
      {at + 1}
      {#if stars}<small>{stars}★</small>{/if}
    </button>
  {/each}
</div>

<style>
  h2 {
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
    line-height: 0.95;
  }

  small {
    display: block;
    font-size: var(--text-xs);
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
    text-decoration: underline;
  }

  .won[aria-current] {
    text-decoration: none;
  }

  [aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--ink);
  }

  @media (forced-colors: active) {
    .won {
      border: 5px double;
    }

    [aria-pressed='true'] {
      outline: 2px solid;
    }
  }
</style>
