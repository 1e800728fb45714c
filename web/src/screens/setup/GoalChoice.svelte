<!-- The other app's goal, its figures, and how far the game has come with it. -->
<script lang="ts">
  import type { Aim, Game, Progress } from '../../api';
  import { KINDS } from '../../games/kinds';
  import { RANKS } from '../../table/pieces';
  import { causeText, t } from '../../text';
  import Select from '../../ui/Select.svelte';
  import { CARDS } from './cards';
  import Figure from './Figure.svelte';
  import { countedFor, goalsOf, JUST_WIN, mostFor } from './goals';

  interface Props {
    game: Game;
    goal: Aim;
    progress: Progress;
  }

  let { game, goal = $bindable(), progress = $bindable() }: Props = $props();

  const MOST_SO_FAR = { moves: 999, points: 999_999, run: 28, taken: 4 };
  const NAMED: Record<string, [string | number, string][]> = {
    card: CARDS.map((card) => [card, t('setup-card', { card })]),
    rank: [...RANKS].map((sign, at) => [at + 1, t('name-index', { sign })]),
    peak: [1, 2, 3].map((peak) => [peak, t('goal-peak', { peak })]),
  };

  const goals = $derived(
    goalsOf(KINDS[game].family).map((it) => (it.code === goal.code ? goal : it)),
  );

  const choose = (code: string) => (goal = goals.find((it) => it.code === code) ?? JUST_WIN);
  const set = (figure: string, value: string | number) =>
    (goal = { ...goal, args: { ...goal.args, [figure]: value } } as Aim);
</script>

<div class="column">
  <p class="aside" aria-hidden="true">{t('goal-title')}</p>
  <Select
    label={t('goal-title')}
    options={goals.map((it): [string, string] => [it.code, causeText(it)])}
    bind:value={() => goal.code, choose}
  />
  {#key goal.code}
    <div class="fields">
      {#each Object.entries<string | number>(goal.args) as [figure, value] (figure)}
        {const label = $derived(t('goal-figure', { figure }))}
        {const options = $derived(NAMED[figure])}
        {#if options}
          <Select {label} {options} bind:value={() => value, (to) => set(figure, to)} />
        {:else}
          <Figure
            {label}
            value={Number(value)}
            least={1}
            most={mostFor(goal, figure)}
            onchange={(to) => set(figure, to)}
          />
        {/if}
      {/each}
      {#each countedFor(goal) as counted (counted)}
        <Figure
          label={t('goal-so-far', { counted })}
          value={progress[counted] ?? 0}
          least={0}
          most={MOST_SO_FAR[counted]}
          onchange={(to) => (progress = { ...progress, [counted]: to })}
        />
      {/each}
    </div>
  {/key}
  {#if goal.code === 'make_run'}
    <p class="aside">{t('goal-earlier-run', { goal: causeText(JUST_WIN) })}</p>
  {/if}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    align-items: end;
  }
</style>
