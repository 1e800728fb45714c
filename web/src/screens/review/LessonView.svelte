<!-- What a mistake teaches: the move played beside the better one, their odds, and the reason. -->
<script lang="ts">
  import type { Frame, Game, Lesson } from '../../api';
  import { causeText, oddsTexts, t } from '../../text';
  import MoveOption from './MoveOption.svelte';
  import { moveText } from './story';

  type Side = 'played' | 'better';

  interface Props {
    game: Game;
    /** The table on which the mistake was made. */
    table: Frame['table'];
    lesson: Lesson;
    /** What the move played is called. */
    played: string;
    /** The move that the table points out. */
    shown?: Side;
    onshow?: (side: Side) => void;
  }

  let { game, table, lesson, played, shown, onshow }: Props = $props();

  const odds = $derived(oddsTexts(game, lesson));
</script>

{#snippet option(side: Side, title: string, move: string, colour: string)}
  <MoveOption
    {title}
    move={moveText(table, move)}
    {colour}
    odds={odds[side]}
    shown={shown === side}
    onshow={onshow && (() => onshow(side))}
  />
{/snippet}

<p>{causeText(lesson.cause)}</p>
{#if lesson.instead_of}{@render option('played', played, lesson.instead_of, 'var(--bad)')}{/if}
{@render option('better', t('slip-better'), lesson.move, 'var(--good)')}

<style>
  p {
    line-height: 1.3;
  }
</style>
