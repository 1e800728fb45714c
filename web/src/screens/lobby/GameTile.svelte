<!-- A game's poster. All of it is one button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Game } from '../../api';
  import { gameName, t } from '../../text';
  import Button from '../../ui/Button.svelte';

  interface Props {
    game: Game;
    /** In place of the game's own. */
    name?: string;
    /** The unfinished game that it resumes. */
    waiting: string | undefined;
    /** For a game that is yet to be chosen, in place of going to its address. */
    onplay?: () => void;
    line: string;
    /** It takes the focus when that has nowhere else to go. */
    next?: boolean;
    ground: Snippet;
    /** A control over the poster's picture, and no part of its button. */
    choice?: Snippet;
    children: Snippet;
  }

  let { game, name, waiting, onplay, line, next, ground, choice, children }: Props = $props();
  const action = $derived.by(() => {
    if (waiting)
      return { href: `/games/${waiting}`, 'aria-label': t('lobby-resume-game', { game }) };
    if (onplay) return { onclick: onplay, 'aria-label': t('lobby-play-named', { name }) };
    return { href: `/${game}`, 'aria-label': t('lobby-play-game', { game }) };
  });
</script>

<div class="tile">
  <div class="ground">{@render ground()}</div>
  <div class="stage">{@render children()}</div>
  {@render choice?.()}
  <div class="foot apart">
    <div>
      <h2>{name ?? gameName(game)}</h2>
      <p>{waiting ? t('lobby-waiting') : line}</p>
    </div>
    <Button kind="yellow" size="l" icon="play" data-next={next} {...action}>
      <span class="verb">{waiting ? t('lobby-resume') : t('lobby-play')}</span>
    </Button>
  </div>
</div>

<style>
  .tile {
    position: relative;
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    overflow: hidden;
    border: 1px solid var(--gold-soft);
    border-radius: var(--radius-l);
    background: var(--panel);
    box-shadow: var(--shadow-lift);
    container-type: inline-size;
    isolation: isolate;
    transition: border-color var(--quick);
  }

  .ground {
    position: absolute;
    inset: 0;
    z-index: -1;
  }

  .stage {
    position: relative;
    grid-area: 1 / 1;
    min-height: 4.25em;
    container-type: size;
    transform-origin: bottom;
    transition: scale var(--slow) var(--ease-spring);
  }

  @media (hover: hover) {
    .tile:hover {
      border-color: var(--gold);
    }

    .tile:hover .stage {
      scale: 1.035;
    }
  }

  .foot {
    gap: var(--space-2);
    padding: min(1cqw, 0.75rem) min(4cqw, 1.75rem) min(3cqw, 1.5rem);
    background: linear-gradient(transparent, rgb(0 0 0 / 0.5));
  }

  h2 {
    font-size: clamp(1.4rem, 6.2cqw, 2.4rem);
    font-weight: 700;
    letter-spacing: -0.015em;
  }

  /* Its letters are twice as wide. */
  h2:lang(ja) {
    font-size: clamp(1.125rem, 5cqw, 2rem);
  }

  p {
    font-size: clamp(var(--text-xs), 3.4cqw, var(--text-m));
    line-height: 1.25;
  }

  /* The link's box is stretched over the poster, so the link itself must never contain it. */
  .tile .foot :global(.button) {
    --height: clamp(var(--target), 13cqw, var(--target) + 0.5rem);
    font-size: clamp(var(--text-m), 3.4cqw, var(--text-l));
    filter: none;
    scale: none;
  }

  /* Three abreast on a phone leave room for the button's picture alone. */
  @container (max-width: 18.5rem) {
    h2 {
      font-size: 9.4cqw;
    }

    .tile .foot :global(.button) {
      --height: var(--target);
      width: var(--height);
      padding: 0;
    }

    .verb {
      display: none;
    }
  }

  .foot :global(.button::after) {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
  }

  @media (forced-colors: active) {
    .ground {
      display: none;
    }
  }
</style>
