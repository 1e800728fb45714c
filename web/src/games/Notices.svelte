<!-- What was last said or hinted, above the screen's own notices. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Covered } from '../table/geometry';
  import { causeText, paragraph, t } from '../text';
  import Button from '../ui/Button.svelte';
  import OutOfTouch from '../ui/OutOfTouch.svelte';
  import { voice } from '../ui/voice.svelte';
  import { type Hints, weekNote } from './advice.svelte';
  import HintQuestion from './daily/HintQuestion.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    hints: Hints;
    /** Told how much of the table lies under the notices, so that the cards can make way. */
    oncover: (covered: Covered) => void;
    children: Snippet;
  }

  let { hints, oncover, children }: Props = $props();

  const MARGIN_PX = 2;

  /** The style sheet puts them at the top or the bottom. */
  function measure(notices: HTMLElement) {
    const table = notices.parentElement ?? notices;
    const observer = new ResizeObserver(() => {
      const { offsetTop: above, offsetHeight: height } = notices;
      const below = table.clientHeight - above - height;
      const depth = height && Math.min(above, below) + height + MARGIN_PX;
      oncover(above < below ? { top: depth, bottom: 0 } : { top: 0, bottom: depth });
    });
    for (const element of [notices, table]) observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<!-- The reason for a draw may speak only of the card that is better left, so the button names the move. -->
{#snippet follow()}
  <Button kind="yellow" size="s" onclick={hints.follow}>
    <span>{hints.shown?.move === 'draw' ? t('game-hint-draw') : t('game-hint-play')}</span>
  </Button>
{/snippet}

<div class="column" {@attach measure}>
  <OutOfTouch inline />
  {#if voice.shown}
    {#key voice.shown}<Notice icon="info" text={voice.shown} onclose={() => voice.hush()} />{/key}
  {:else if hints.shown}
    <Notice
      icon="hint"
      text={paragraph(causeText(hints.shown.cause), weekNote(hints.shown))}
      aside={hints.odds}
      onclose={hints.dismiss}
      children={hints.shown.move ? follow : undefined}
    />
  {/if}
  {@render children()}
</div>

{#if hints.inQuestion}<HintQuestion onanswer={hints.answer} />{/if}

<style>
  div {
    position: absolute;
    inset: var(--notices-inset, auto var(--space-2) calc(var(--space-2) + var(--foot)));
    justify-items: center;
    pointer-events: none;
  }

  span {
    white-space: nowrap;
  }
</style>
