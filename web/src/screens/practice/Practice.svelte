<script lang="ts">
  import { untrack } from 'svelte';
  import type { Game } from '../../api';
  import { startPractice } from '../../games/start';
  import { me } from '../../state/me.svelte';
  import { navigate, route } from '../../state/router.svelte';
  import { limits } from '../../state/time-limit';
  import { paragraph, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import GameChoice from '../GameChoice.svelte';
  import GradeButtons from '../GradeButtons.svelte';
  import PassesChoice from '../PassesChoice.svelte';
  import Screen from '../Screen.svelte';
  import { submitting, Task } from '../../ui/task.svelte';
  import { isGame, KINDS } from '../../games/kinds';
  import { isKlondike } from '../../games/klondike/chosen';
  import { puzzlesAddress } from '../learn/address';
  import PastedDeal from './PastedDeal.svelte';
  import { readNumber, readQuery, type Chosen } from './typed';

  let { game: named }: { game?: string } = $props();

  const game: Game = $derived(isGame(named) ? named : 'tripeaks');
  const waiting = $derived(me.practising);
  /** 0 is no clock. */
  let limit = $state(0);
  let passes: number | null = $state(null);
  let number = $state('');
  const [link, winnable, own] = [new Task(), new Task(), new Task()];

  function deal(chosen: Chosen, options: Parameters<typeof startPractice>[1]) {
    const seconds = (KINDS[chosen.game].timed && limit) || undefined;
    // A link brings its own passes, and a daily deal has no limit.
    const limited = isKlondike(chosen.game) && !('daily' in chosen.practice);
    return startPractice({ passes: limited ? passes : null, ...chosen, seconds }, options);
  }

  function start(task: Task, chosen: Chosen | string) {
    if (typeof chosen === 'string') return void (task.trouble = chosen);
    // Back from a shared deal must not land on the link, and so deal it again.
    const options = task === link ? { replace: true } : { clockChosen: true };
    void task.run(() => deal(chosen, options));
  }

  $effect(() => {
    const chosen = readQuery(game, route.search);
    if (!chosen) link.trouble = '';
    else untrack(() => start(link, isGame(named) ? chosen : t('practice-link-no-game')));
  });
</script>

{#snippet offer(about: string, href: string, action: string)}
  <div class="cluster">
    <p class="aside offer">{about}</p>
    <Button {href}>{action}</Button>
  </div>
{/snippet}

<Screen title={t('practice-title')}>
  {#snippet tools()}
    {#if KINDS[game].timed}
      <div class="clock">
        <Choice
          label={t('practice-clock')}
          options={[[0, t('practice-no-clock')], ...limits()]}
          bind:value={limit}
        />
      </div>
    {/if}
    <GameChoice
      label={t('practice-game')}
      {game}
      onchoose={(to) => navigate(`/practice/${to}`, { replace: true })}
    >
      {#if isKlondike(game)}<PassesChoice bind:passes />{/if}
    </GameChoice>
  {/snippet}

  <Trouble text={link.trouble && paragraph(t('practice-link-refused'), link.trouble)} />
  {#if waiting}
    <div class="plate cluster apart waiting">
      <span>{t('practice-unfinished', { game: waiting.game })}</span>
      <Button size="s" icon="play" href="/games/{waiting.id}">{t('practice-resume')}</Button>
    </div>
  {/if}

  <div class="panels">
    <Panel title={t('practice-winnable')} icon="flag">
      <p class="aside">
        {t('practice-winnable-about')}
      </p>
      <GradeButtons
        busy={winnable.busy}
        onpick={(grade) => start(winnable, { game, practice: { winnable: grade } })}
      />
      <Trouble text={winnable.trouble} />
    </Panel>

    <Panel title={t('practice-own')} icon="luck">
      <form onsubmit={submitting(() => start(own, readNumber(game, number)))}>
        <Field
          label={t('practice-number')}
          inputmode="numeric"
          autocomplete="off"
          placeholder="1"
          required
          bind:value={number}
        >
          <Button type="submit" aria-label={t('practice-deal-number')}>
            {t('practice-deal')}
          </Button>
        </Field>
      </form>
      <PastedDeal
        {game}
        passes={isKlondike(game) ? passes : null}
        task={own}
        deal={(chosen) => deal(chosen, { clockChosen: true })}
      />
      <Trouble text={own.trouble} />
    </Panel>
    <Panel title={t('learn-title')} icon="puzzle">
      {@render offer(t('learn-about'), puzzlesAddress(), t('learn-puzzles'))}
    </Panel>
    <Panel title={t('setup-title')} icon="hint">
      {@render offer(t('setup-offer'), `/setup/${game}`, t('setup-open'))}
    </Panel>
  </div>
  <p class="notice">
    {t('practice-about')}
  </p>
</Screen>

<style>
  @container (min-width: 41em) {
    .panels {
      grid-template-columns: 1fr 1fr;
    }
  }

  @media (max-width: 56rem) {
    .clock {
      order: 1;
    }
  }

  @media (max-width: 30rem) {
    .clock {
      font-size: var(--text-s);
    }
  }

  .waiting {
    flex-wrap: nowrap;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  }

  .offer {
    flex: 1 1 10rem;
  }

  .notice {
    font-size: var(--text-s);
    text-align: center;
  }
</style>
