<script lang="ts">
  import { untrack } from 'svelte';
  import { api, type Game, type Grade } from '../../api';
  import { startGame } from '../../games/start';
  import { me } from '../../state/me.svelte';
  import { navigate, route } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Screen from '../Screen.svelte';
  import { submitting, Task } from '../../ui/task.svelte';
  import { GAMES, GAME_NAMES, LIMITS, isGame } from '../../dialogs/choices';
  import { count } from '../../table/count';
  import Calendar from './Calendar.svelte';
  import { playDaily, today } from './daily';
  import { readNumber, readPasted, readQuery, type Chosen } from './typed';

  let { game: named }: { game?: string } = $props();

  const GRADES: [Grade, string][] = [
    ['easy', 'Often won'],
    ['medium', 'Takes care'],
    ['hard', 'Rarely won'],
  ];

  const game: Game = $derived(isGame(named) ? named : 'tripeaks');
  const waiting = $derived(me.practising);
  /** 0 is no clock. */
  let limit = $state(0);
  let [number, pasted] = $state(['', '']);
  const [link, daily, winnable, own] = [new Task(), new Task(), new Task(), new Task()];

  const secondsFor = (game: Game) => (game === 'tripeaks' && limit) || undefined;

  function start(task: Task, chosen: Chosen | string) {
    if (typeof chosen === 'string') return void (task.trouble = chosen);
    // Back from a shared deal must not land on the link, and so deal it again.
    void task.run(() =>
      startGame({ ...chosen, seconds: secondsFor(chosen.game) }, { replace: task === link }),
    );
  }

  const startDaily = (date: string) => daily.run(() => playDaily(game, date, secondsFor(game)));

  $effect(() => {
    const chosen = readQuery(game, route.search);
    if (!chosen) link.trouble = '';
    else untrack(() => start(link, isGame(named) ? chosen : 'This link names no game of ours.'));
  });
</script>

<Screen title="Practice">
  {#snippet tools()}
    {#if game === 'tripeaks'}
      <div class="clock">
        <Choice label="Clock" options={[[0, 'No clock'], ...LIMITS]} bind:value={limit} />
      </div>
    {/if}
    <Choice
      label="Game"
      options={GAMES}
      bind:value={() => game, (to) => navigate(`/practice/${to}`, { replace: true })}
    />
  {/snippet}

  <Trouble text={link.trouble && `The shared deal cannot be opened. ${link.trouble}`} />
  {#if waiting}
    <div class="plate cluster waiting">
      <span>A {GAME_NAMES[waiting.game]} practice game is unfinished. A new one ends it.</span>
      <Button size="s" icon="play" href="/games/{waiting.id}">Resume</Button>
    </div>
  {/if}

  <div class="panels">
    <Panel title="Daily deal" icon="calendar">
      <p class="aside">Winnable, and the same for everybody.</p>
      <Loaded ask={() => api.daily(game, today())}>
        {#snippet children({ days, streak, best_streak })}
          <Calendar {days} onpick={startDaily} />
          <div class="cluster streak">
            <p>
              <b><Icon name="streak" /> Streak: {count(streak, 'day')}</b>
              <span class="aside">Best: {count(best_streak, 'day')}</span>
            </p>
            <Button kind="yellow" icon="play" onclick={() => startDaily(today())}>
              Play today’s
            </Button>
          </div>
        {/snippet}
      </Loaded>
      <Trouble text={daily.trouble} />
    </Panel>

    <div class="others">
      <Panel title="Winnable deal" icon="flag">
        <p class="aside">
          Each is proved by the solver, and graded by how often honest play wins it.
        </p>
        <div class="grades" aria-busy={winnable.busy}>
          {#each GRADES as [grade, line], at (grade)}
            <button
              type="button"
              onclick={() => start(winnable, { game, practice: { winnable: grade } })}
            >
              <svg viewBox="0 0 60 26" aria-hidden="true">
                {#each ['M0 26 11 12 22 26z', 'M14 26 27 6 40 26z', 'M30 26 45 0 60 26z'] as d, peak (d)}
                  <path {d} class={{ climbed: peak <= at }} />
                {/each}
              </svg>
              <b>{grade}</b>
              <span class="aside">{line}</span>
            </button>
          {/each}
        </div>
        <Trouble text={winnable.trouble} />
      </Panel>

      <Panel title="A deal of your choice" icon="luck">
        <form onsubmit={submitting(() => start(own, readNumber(game, number)))}>
          <Field
            label="Deal number"
            inputmode="numeric"
            autocomplete="off"
            placeholder="1"
            required
            bind:value={number}
          >
            <Button type="submit" aria-label="Deal this number">Deal</Button>
          </Field>
        </form>
        <form onsubmit={submitting(() => start(own, readPasted(game, pasted)))}>
          <Field
            label="52 cards, or a shared link"
            rows={2}
            placeholder="JC 5D 4C 9S 2H …"
            required
            bind:value={pasted}
          >
            <Button type="submit" aria-label="Deal these cards">Deal</Button>
          </Field>
        </form>
        <Trouble text={own.trouble} />
      </Panel>
    </div>
  </div>
  <p class="notice">
    Practice has undo without limit, and never touches your money or your records.
  </p>
</Screen>

<style>
  .panels,
  .others {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gutter);
  }

  @media (min-width: 44rem) {
    .panels {
      grid-template-columns: minmax(21rem, 2fr) 3fr;
    }
  }

  @media (max-width: 56rem) {
    .clock {
      order: 1;
    }
  }

  .others {
    grid-template-rows: 1fr auto;
  }

  @media (max-width: 30rem) {
    .clock {
      font-size: var(--text-s);
    }
  }

  .waiting,
  .streak {
    justify-content: space-between;
  }

  .waiting {
    flex-wrap: nowrap;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  }

  .streak {
    margin-top: auto;
  }

  .streak b {
    display: block;
    color: var(--gold);
    font-weight: 600;
  }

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
    text-transform: capitalize;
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

  .notice {
    font-size: var(--text-s);
    text-align: center;
  }
</style>
