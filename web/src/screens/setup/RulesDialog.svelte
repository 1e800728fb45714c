<!-- What the other app allows, and what it asks for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Game } from '../../api';
  import { KINDS } from '../../games/kinds';
  import { passesName, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/Select.svelte';
  import GoalChoice from './GoalChoice.svelte';
  import type { Terms } from './kept';

  interface Props {
    game: Game;
    terms: Terms;
    turnovers: number;
    onterms: (terms: Terms, turnovers: number) => void;
    onclose: () => void;
  }

  let { game, terms, turnovers, onterms, onclose }: Props = $props();

  const MOST_PASSES = 10;
  const upTo = (most: number) => Array.from({ length: most }, (_, at) => at + 1);
  const LIMITS = [null, ...upTo(MOST_PASSES)].map((limit): [number | null, string] => [
    limit,
    limit ? passesName(limit) : t('screen-any-passes'),
  ]);

  let { passes, goal, progress } = $state.raw(untrack(() => terms));
  let wantedPass = $state(untrack(() => turnovers + 1));
  const pass = $derived(Math.min(wantedPass, passes ?? Infinity));

  /** The choices are one step for Undo. */
  function close() {
    const isSame = passes === terms.passes && goal === terms.goal && progress === terms.progress;
    const reached = goal === terms.goal && progress.reached;
    const late = goal === terms.goal && progress.moves === terms.progress.moves && progress.late;
    if (!isSame || pass !== turnovers + 1)
      onterms({ passes, goal, progress: { ...progress, reached, late, line: [] } }, pass - 1);
    onclose();
  }
</script>

<Dialog title={t('setup-rules')} sheet onclose={close}>
  {#if KINDS[game].stock.turnsOver}
    <div class="column">
      <p class="aside" aria-hidden="true">{t('screen-passes')}</p>
      <div class="cluster">
        <Select label={t('screen-passes')} options={LIMITS} bind:value={passes} />
        <!-- Even with no limit, the pass tells the coach whether the stock has been seen. -->
        {#if passes !== 1}
          <Select
            label={t('setup-which-pass')}
            options={upTo(passes ?? Math.max(MOST_PASSES, pass)).map((pass): [number, string] => [
              pass,
              passes ? t('klondike-pass', { pass, passes }) : t('setup-pass', { pass }),
            ])}
            bind:value={() => pass, (to) => (wantedPass = to)}
          />
        {/if}
      </div>
    </div>
  {/if}
  <GoalChoice {game} bind:goal bind:progress />
  {#snippet actions()}
    <Button kind="yellow" icon="check" onclick={close}>{t('setup-rules-done')}</Button>
  {/snippet}
</Dialog>
