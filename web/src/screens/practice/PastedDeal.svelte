<!-- A deal that is typed, pasted or dropped, in any form that Jackpeak reads, with its table shown. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { api, sleep, type DealEntry, type Deals, type Game, type Order } from '../../api';
  import type { TableView } from '../../api';
  import { KINDS } from '../../games/kinds';
  import { navigate } from '../../state/router.svelte';
  import Board from '../../table/Board.svelte';
  import { causeText, formName, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Field from '../../ui/Field.svelte';
  import { submitting, type Task } from '../../ui/task.svelte';
  import { asDrawn, hasPeaks, piecesFrom } from '../setup/draft';
  import { keepTable } from '../setup/kept';
  import { fileText, MOST_IN_A_FILE, readLink, withSpaces, type Chosen } from './typed';

  interface Props {
    game: Game;
    /** Null if no limit was chosen. */
    passes: number | null;
    /** It says what went wrong. */
    task: Task;
    deal: (chosen: Chosen) => Promise<unknown>;
  }

  let { game, passes, task, deal }: Props = $props();

  /** The table is shown once the typing pauses. */
  const PAUSE_MS = 250;

  let text = $state('');
  let order: Order = $state('piles');
  let shown: Deals | undefined = $state.raw();
  let number = $state(0);
  let unfolded = $state(false);
  let picker: HTMLInputElement;

  const entry = $derived(shown?.entries[number]);
  const read = (signal?: AbortSignal) =>
    api.readDeals({ game, passes, text: withSpaces(text), order }, signal);

  function refusalText({ refusal, line }: DealEntry, { entries }: Deals) {
    const why = refusal ? causeText(refusal.cause) : '';
    return why && entries.length > 1 ? t('practice-at-line', { line, why }) : why;
  }

  /** Cards on several lines are in no known form until their order is the one chosen. */
  const dependsOnOrder = ({ form, refusal }: DealEntry) =>
    !hasPeaks(game) &&
    (form === 'piles' || form === 'rows' || refusal?.cause.code === 'unknown_form');

  $effect(() => {
    void [game, passes, order];
    const signal = getAbortSignal();
    [number, task.trouble] = [0, ''];
    if (!text.trim() || text.length > MOST_IN_A_FILE || readLink(text))
      return void (shown = undefined);
    // What goes wrong is said when the player asks for the deal.
    void sleep(PAUSE_MS)
      .then(() => (signal.throwIfAborted(), read(signal)))
      .then(
        (deals) => (shown = deals),
        () => undefined,
      );
  });

  function getHelp({ text, table }: TableView) {
    const turnovers = ('tableau' in table && table.turnovers) || 0;
    keepTable(game, text, { passes, turnovers });
    navigate(`/setup/${game}`);
  }

  /** A table with unknown cards cannot be dealt, so it goes to the coach. */
  async function submit() {
    const linked = readLink(text) ?? (text.length > MOST_IN_A_FILE && t('practice-too-long'));
    if (typeof linked === 'string') return (task.trouble = linked);
    if (linked) return deal(linked);
    const deals = await read();
    const chosen = deals.entries[number];
    if (chosen?.table?.deal) return deal({ game, practice: { deal: chosen.table.deal } });
    if (chosen?.table) return getHelp(chosen.table);
    task.trouble = chosen ? refusalText(chosen, deals) : '';
  }

  async function open(file: File | undefined) {
    if (file && file.size > 2 * MOST_IN_A_FILE) task.trouble = t('practice-too-long');
    else if (file) await task.run(async () => (text = await fileText(file)));
    // Lets the same file be chosen again after an edit.
    picker.value = '';
  }

  function ondrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    unfolded = true;
    void open(file);
  }
</script>

<!-- A file that misses the box would otherwise take the page's place. -->
<svelte:window
  {ondrop}
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
/>

{#snippet arrow(icon: 'left' | 'right', label: string, to: number)}
  <Button
    size="s"
    {icon}
    {label}
    data-repeats
    onclick={() => ([number, task.trouble] = [to, ''])}
  />
{/snippet}

<Disclosure name={t('practice-paste')} bind:open={unfolded}>
  <form class="stack" onsubmit={submitting(() => task.run(submit))}>
    <Field
      label={t('practice-cards')}
      note={t('practice-order', { order: hasPeaks(game) ? 'peaks' : order })}
      rows={2}
      placeholder="JC 5D 4C 9S 2H …"
      required
      bind:value={text}
    >
      <Button icon="upload" label={t('practice-open-file')} onclick={() => picker.click()} />
      <Button type="submit" aria-label={t('practice-deal-cards')}>{t('practice-deal')}</Button>
    </Field>
    <input type="file" hidden bind:this={picker} onchange={() => open(picker.files?.[0])} />

    {#if shown && entry}
      {#if entry.table}
        <div class={['preview', { short: !hasPeaks(game) && entry.table.forms.length }]}>
          <div>
            <Board
              kind={KINDS[game]}
              pieces={asDrawn(piecesFrom(entry.table.table))}
              label={t('practice-preview')}
            />
          </div>
        </div>
      {:else if !task.trouble}
        <p class="aside">{refusalText(entry, shown)}</p>
      {/if}
      {#each shown.notes as { line, cause } (line)}
        <p class="aside">{t('practice-at-line', { line, why: causeText(cause) })}</p>
      {/each}
      <div class="cluster apart">
        {#if dependsOnOrder(entry)}
          <Choice
            label={t('practice-order-choice')}
            options={[
              ['piles', t('practice-by-piles')],
              ['rows', t('practice-by-rows')],
            ]}
            bind:value={order}
          />
        {:else if entry.table && entry.form}
          <span class="aside">
            {t('practice-read-as', { form: formName(entry.form), unknown: entry.table.unknown })}
          </span>
        {/if}
        {#if entry.table}
          {const table = $derived(entry.table)}
          <Button size="s" icon="hint" onclick={() => getHelp(table)}>{t('setup-ask')}</Button>
        {/if}
        {#if shown.entries.length > 1}
          {const count = $derived(shown.entries.length)}
          <span class="cluster">
            {@render arrow('left', t('practice-previous'), (number + count - 1) % count)}
            <span aria-live="polite">
              {t('practice-one-of', { number: number + 1, count, more: shown.more })}
            </span>
            {@render arrow('right', t('practice-next'), (number + 1) % count)}
          </span>
        {/if}
      </div>
    {/if}
  </form>
</Disclosure>

<style>
  .preview {
    height: 13rem;
    padding: var(--space-2);
    border-radius: var(--radius-m);
    background: var(--felt);
    overflow: hidden;
  }

  .preview > div {
    height: 100%;
  }

  /* A table keeps room for long piles, which a fresh deal does not have. */
  .short > div {
    height: 140%;
  }
</style>
