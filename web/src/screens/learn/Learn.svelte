<!-- The player's own mistakes, as puzzles. -->
<script lang="ts">
  import { api } from '../../api';
  import { linkTo } from '../../state/links';
  import { navigate } from '../../state/router.svelte';
  import { Rich, gameName, mistakeAdvice, mistakeName, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Empty from '../Empty.svelte';
  import GameChoice from '../GameChoice.svelte';
  import Screen from '../Screen.svelte';
  import { gameWanted, kindWanted, ofKind, puzzleAddress, puzzlesAddress } from './address';
  import Reviewed from './Reviewed.svelte';

  const game = $derived(gameWanted());
  const kind = $derived(kindWanted());
  const about = $derived(kind ? mistakeAdvice(kind) : t('learn-about'));
</script>

<Screen title={kind ? mistakeName(kind) : t('learn-title')} within="/practice">
  {#snippet tools()}
    {#if kind}
      <Button href={puzzlesAddress(game)}>{t('learn-all-kinds')}</Button>
    {:else}
      <GameChoice
        label={t('learn-game')}
        {game}
        all={t('learn-all')}
        onchoose={(to) => navigate(puzzlesAddress(to), { replace: true })}
      />
    {/if}
  {/snippet}
  <Panel>
    <Reviewed ask={(signal) => api.puzzles(game, signal)}>
      {#snippet children({ puzzles: all, waiting })}
        {const puzzles = $derived(ofKind(all, kind))}
        {const next = $derived(puzzles.find(({ solved }) => !solved))}
        {const solved = $derived(puzzles.filter(({ solved }) => solved))}
        {#if puzzles.length}
          <div class="progress">
            <div>
              <h2>
                {next
                  ? t('learn-solved', { solved: solved.length, all: puzzles.length })
                  : t('learn-all-solved')}
              </h2>
              <p class="aside">{next ? about : t('learn-all-solved-about')}</p>
            </div>
            {#if next}
              <Button kind="yellow" size="l" icon="puzzle" href={puzzleAddress(next, game, kind)}>
                {t('learn-start')}
              </Button>
            {:else}
              <Button kind="yellow" size="l" icon="play" href="/">{t('learn-play')}</Button>
            {/if}
            <span class="track">
              <span style:width="{(100 * solved.length) / puzzles.length}%"></span>
            </span>
          </div>
          <!-- The unsolved are not listed: all that tells them apart would give the answer away. -->
          {#if solved.length}
            <ul aria-label={t('learn-solved-list')}>
              {#each solved as puzzle (puzzleAddress(puzzle))}
                <li>
                  <a href={linkTo(puzzleAddress(puzzle, game, kind))}>
                    <span class="medal"><Icon name="check" /></span>
                    <b>{mistakeName(puzzle.kind)}</b>
                    <span class="aside">{gameName(puzzle.game, puzzle.passes)}</span>
                  </a>
                </li>
              {/each}
            </ul>
          {/if}
        {:else if !waiting}
          <Empty>
            <Rich id="learn-empty">
              {#snippet link(text: string)}<a href={linkTo('/')}>{text}</a>{/snippet}
            </Rich>
          </Empty>
        {/if}
      {/snippet}
    </Reviewed>
  </Panel>
</Screen>

<style>
  .progress {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-5);
    align-items: center;
    margin-bottom: var(--space-2);
  }

  .progress > div {
    flex: 100 1 16rem;
  }

  .progress > :global(a) {
    flex-grow: 1;
  }

  h2 {
    margin-bottom: var(--space-1);
    color: var(--gold);
    font-size: var(--text-xl);
  }

  .track {
    --bar-height: 0.5rem;
    flex-basis: 100%;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-2);
  }

  li a {
    display: grid;
    grid-template-columns: auto 1fr;
    column-gap: var(--space-3);
    height: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--raised);
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
    transition: border-color var(--quick);
  }

  li a:hover {
    border-color: var(--gold);
  }

  b {
    font-weight: 600;
  }

  .medal {
    grid-row: span 2;
    align-self: center;
    background: var(--gold);
    color: var(--panel);
  }
</style>
