<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import PlayButton from '../../ui/PlayButton.svelte';
  import Illustration from './Illustration.svelte';
  import { lit, row, THREE_PEAKS, type Picture } from './pictures';

  let { onclose, onplay }: { onclose: () => void; onplay: () => void } = $props();

  const PAGES: { title: string; text: string; shows: string; picture: Picture }[] = [
    {
      title: 'Clear the three peaks',
      text: 'Move all 28 cards to the waste pile before the time runs out. Any card with nothing on top of it can be played.',
      shows: 'Three peaks of face-down cards above a row of ten face-up cards',
      picture: THREE_PEAKS,
    },
    {
      title: 'One up or one down',
      text: 'Click a card that is one rank above or below the top of the waste. Suits do not matter. Keep going for as long a run as you can.',
      shows: 'A six and an eight can both go on a seven',
      picture: {
        width: 4.2,
        height: 1.9,
        cards: [...lit(row('6C 8D', 0, 0.25, 3.2)), ...row('7H', 1.6, 0.25, 0)],
        marks: [
          { x: 1.3, y: 0.95, icon: 'right' },
          { x: 2.9, y: 0.95, icon: 'left' },
        ],
      },
    },
    {
      title: 'Kings and aces are neighbours',
      text: 'After the ten come jack, queen and king. An ace goes on a king and a king on an ace, so a run can turn the corner either way.',
      shows: 'A run of queen, king, ace and two',
      picture: {
        width: 5.5,
        height: 1.9,
        cards: [...row('QS 2D', 0, 0.25, 4.5), ...lit(row('KH AC', 1.5, 0.25, 1.5))],
        marks: [1.25, 2.75, 4.25].map((x) => ({ x, y: 0.95, icon: 'right' })),
      },
    },
    {
      title: 'Uncover the cards above',
      text: 'A face-down card turns up by itself once both cards on it are gone.',
      shows: 'A card lies face down under two others, and face up once they have gone',
      picture: {
        width: 4.1,
        height: 2.1,
        cards: [{ x: 0.54, y: 0 }, ...row('4S 5H', 0, 0.7, 1.08), ...lit(row('QD', 3.1, 0, 0))],
        marks: [{ x: 2.55, y: 0.7, icon: 'right' }],
      },
    },
    {
      title: 'Stuck? Turn a card',
      text: 'The yellow arrow turns the next stock card onto the waste. There are 23, and you go through them once. With no stock and no move, the game is lost.',
      shows: 'The stock, the yellow arrow button and the waste',
      picture: {
        width: 3.7,
        height: 1.9,
        cards: [...row('?? ?? ?? ?? ??', 0, 0.25, 0.12), ...row('JS', 2.7, 0.25, 0)],
        marks: [{ x: 2.09, y: 0.95, icon: 'play' }],
      },
    },
    {
      title: 'Beat the clock',
      text: 'You score 2,800, less 100 for each card left on the peaks. Of two equal scores, the quicker is better. Pausing stops the clock and hides the cards.',
      shows: 'Three cards left score 2,500',
      picture: {
        width: 4.2,
        height: 2.1,
        cards: [{ x: 0.54, y: 0 }, ...row('9C KD', 0, 0.7, 1.08)],
        marks: [
          { x: 3.3, y: 0.7, icon: 'clock', text: '0:00\u00a0' },
          { x: 3.3, y: 1.3, icon: 'trophy', text: '2,500\u00a0' },
        ],
      },
    },
  ];

  let at = $state(0);
  const page = $derived(PAGES[at]);
  const turn = (by: number) => (at = Math.max(0, Math.min(PAGES.length - 1, at + by)));
</script>

<svelte:window onkeydown={({ key }) => turn({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)} />

<Dialog title="How to play TriPeaks" {onclose} wide>
  {#if page}
    <div class="page" aria-live="polite">
      <Illustration picture={page.picture} label={page.shows} outdoors />
      <div class="words">
        <h3>{page.title}</h3>
        <p>{page.text}</p>
      </div>
    </div>
  {/if}
  {#snippet actions()}
    <Button
      icon="left"
      data-repeats
      label="Previous page"
      aria-disabled={at === 0}
      onclick={() => turn(-1)}
    />
    <span class="number">{at + 1} of {PAGES.length}</span>
    <Button
      icon="right"
      data-repeats
      label="Next page"
      aria-disabled={at === PAGES.length - 1}
      onclick={() => turn(1)}
      autofocus
    />
    <span class="play"><PlayButton label="Play" onclick={() => onplay()} /></span>
  {/snippet}
</Dialog>

<style>
  .page {
    --picture-height: min(17rem, 48vw);
    display: grid;
    gap: var(--space-4);
  }

  /* Room for the longest page, so that the buttons stay under the finger. */
  .words {
    min-height: clamp(5.25rem, 15rem - 25vw, 9.5rem);
  }

  h3 {
    margin-bottom: var(--space-2);
    color: var(--gold);
    font-size: var(--text-l);
  }

  .number {
    width: 3.5rem;
    text-align: center;
  }

  .play {
    --size: 3.5rem;
    display: flex;
    margin-left: auto;
  }

  @media (max-height: 30rem) and (orientation: landscape) {
    .page {
      --picture-height: 52dvh;
      grid-template-columns: 3fr 2fr;
    }
  }
</style>
