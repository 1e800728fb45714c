<script lang="ts">
  import { clock, paragraph, t, whole } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import PlayButton from '../../ui/PlayButton.svelte';
  import Illustration from '../rules/Illustration.svelte';
  import { lit, row, type Step } from '../rules/pictures';

  interface Props {
    /** They open with the marathon's own rules. */
    marathon?: boolean;
    onclose: () => void;
    onplay: () => void;
  }

  let { marathon = false, onclose, onplay }: Props = $props();

  const BOARDS = [180, 165, 150].map((seconds, at) => ({ x: at * 3, seconds }));
  const MARATHON: Step = {
    title: t('marathon-name'),
    text: paragraph(t('marathon-rule-chain'), t('marathon-rule-bonus'), t('marathon-rule-end')),
    shows: t('marathon-rules-shows'),
    picture: {
      width: 8.08,
      height: 3,
      cards: BOARDS.flatMap(({ x }) => [{ x: x + 0.54, y: 0 }, ...row('?? ??', x, 0.7, 1.08)]),
      marks: BOARDS.map(({ x, seconds }) => ({
        x: x + 1.04,
        y: 2.65,
        icon: 'clock',
        text: clock(seconds * 1000),
      })),
    },
  };

  const PAGES: Step[] = [
    {
      title: t('rules-clear'),
      text: t('rules-clear-text'),
      shows: t('rules-clear-shows'),
      picture: {
        width: 10.72,
        height: 6.5,
        cards: [
          ...row('?? ?? ??', 1.62, 0, 3.24),
          ...[0, 1, 2].flatMap((peak) => row('?? ??', 1.08 + peak * 3.24, 0.7, 1.08)),
          ...row('?? ?? ?? ?? ?? ?? ?? ?? ??', 0.54, 1.4, 1.08),
          ...row('8S KH 3D 6C AH QS 9D JC 4H 7S', 0, 2.1, 1.08),
          ...row('?? ?? ?? ??', 6.3, 4.35, 0.12),
          ...row('9H', 9.4, 4.35, 0),
        ],
        marks: [{ x: 8.55, y: 5.05, icon: 'play' }],
        names: [
          { x: 0, y: 3.57, width: 10.72, text: t('peaks-part-peaks') },
          { x: 6.3, y: 5.82, width: 1.36, text: t('rules-part-stock') },
          { x: 9.4, y: 5.82, width: 1, text: t('rules-part-waste') },
        ],
      },
    },
    {
      title: t('rules-neighbours'),
      text: t('rules-neighbours-text'),
      shows: t('rules-neighbours-shows'),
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
      title: t('rules-corner'),
      text: t('rules-corner-text'),
      shows: t('rules-corner-shows'),
      picture: {
        width: 5.5,
        height: 1.9,
        cards: [...row('QS 2D', 0, 0.25, 4.5), ...lit(row('KH AC', 1.5, 0.25, 1.5))],
        marks: [1.25, 2.75, 4.25].map((x) => ({ x, y: 0.95, icon: 'right' })),
      },
    },
    {
      title: t('rules-uncover'),
      text: t('rules-uncover-text'),
      shows: t('rules-uncover-shows'),
      picture: {
        width: 4.1,
        height: 2.1,
        cards: [{ x: 0.54, y: 0 }, ...row('4S 5H', 0, 0.7, 1.08), ...lit(row('QD', 3.1, 0, 0))],
        marks: [{ x: 2.55, y: 0.7, icon: 'right' }],
      },
    },
    {
      title: t('rules-stock'),
      text: t('rules-stock-text'),
      shows: t('rules-stock-shows'),
      picture: {
        width: 3.7,
        height: 1.9,
        cards: [...row('?? ?? ?? ?? ??', 0, 0.25, 0.12), ...row('JS', 2.7, 0.25, 0)],
        marks: [{ x: 2.09, y: 0.95, icon: 'play' }],
      },
    },
    {
      title: t('rules-runs'),
      text: t('rules-runs-text'),
      shows: t('rules-runs-shows'),
      picture: {
        width: 4.9,
        height: 2,
        cards: [...row('5C 6D 7S', 0, 0, 1.3), ...lit(row('8H', 3.9, 0, 0))],
        marks: [100, 300, 500, 700].map((points, at) => ({
          x: 0.5 + at * 1.3,
          y: 1.75,
          text: t('peaks-earned', { points }),
        })),
      },
    },
    {
      title: t('rules-clock'),
      text: t('rules-clock-text'),
      shows: t('rules-clock-shows'),
      picture: {
        width: 4.2,
        height: 2.1,
        cards: [{ x: 0.54, y: 0 }, ...row('9C KD', 0, 0.7, 1.08)],
        marks: [
          { x: 3.3, y: 0.7, icon: 'clock', text: '0:00\u00a0' },
          { x: 3.3, y: 1.3, icon: 'trophy', text: `${whole(2500)}\u00a0` },
        ],
      },
    },
  ];

  let at = $state(0);
  const pages = $derived(marathon ? [MARATHON, ...PAGES] : PAGES);
  const page = $derived(pages[at]);
  const turn = (by: number) => (at = Math.max(0, Math.min(pages.length - 1, at + by)));
</script>

<svelte:window onkeydown={({ key }) => turn({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)} />

<Dialog title={t('rules-tripeaks')} {onclose} wide>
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
      label={t('rules-previous')}
      aria-disabled={at === 0}
      onclick={() => turn(-1)}
    />
    <span class="number">{t('rules-page', { page: at + 1, pages: pages.length })}</span>
    <Button
      icon="right"
      data-repeats
      label={t('rules-next')}
      aria-disabled={at === pages.length - 1}
      onclick={() => turn(1)}
      autofocus
    />
    <span class="play"><PlayButton label={t('rules-play')} onclick={() => onplay()} /></span>
  {/snippet}
</Dialog>

<style>
  .page {
    --picture-height: min(19rem, 58vw);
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
    min-width: 3.5em;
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
