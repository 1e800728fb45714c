<!-- The solver's way past a slip. It knew the hidden cards, so it is never called better. -->
<script lang="ts">
  import type { Frame, Slip } from '../../api';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import MoveOption from './MoveOption.svelte';
  import { along, sceneOf, type Pointing } from './pointing';
  import { moveText } from './story';

  interface Props {
    slip: Slip;
    /** The position on which it was made. */
    frame: Frame;
    /** Whether the deal could still be won there. */
    wins: boolean;
    pointing: Pointing | undefined;
    onshow: (pointing: Pointing) => void;
  }

  let { slip, frame, wins, pointing, onshow }: Props = $props();

  const moves = $derived(slip.line.length);
  const step = $derived(pointing?.at === 'hindsight' ? pointing.step : 0);
  const scene = $derived(sceneOf(slip, frame, { at: 'hindsight', step }));
  const title = $derived(t('slip-hindsight', { wins }));
  const go = (by: number) => onshow(along(slip, pointing, by));
</script>

<MoveOption
  title={moves > 1 && scene.move
    ? t('slip-hindsight-step', { title, step: step + 1, moves })
    : title}
  move={scene.move
    ? moveText(scene.frame.table, scene.move)
    : t('slip-line-end', { best: frame.best })}
  colour="var(--yellow)"
  shown={pointing?.at === 'hindsight'}
  onshow={() => go(0)}
>
  {#if moves > 1}
    <div data-line>
      <Button
        kind="quiet"
        size="s"
        icon="left"
        data-repeats
        label={t('slip-line-back')}
        aria-disabled={!step}
        onclick={() => go(-1)}
      />
      <Button
        size="s"
        icon="right"
        data-repeats
        label={t('slip-line-on')}
        aria-disabled={step === moves}
        onclick={() => go(1)}
      />
    </div>
  {/if}
</MoveOption>

<style>
  /* At the top, they stay under the finger however long each move's name is. */
  div {
    display: flex;
    align-self: start;
    padding: var(--space-1);
  }
</style>
