<!-- A table is set up by answering one question after another. Its picture leads to any of them. -->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { abandoned, api } from '../../api';
  import { KINDS } from '../../games/kinds';
  import { paragraph, reason, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import { voice } from '../../ui/voice.svelte';
  import Desk from '../Desk.svelte';
  import { answered, isOffered, offers, turnedTo } from './answers';
  import type { Answer, Key, Sheet } from './answers';
  import Bar from './Bar.svelte';
  import { describe, namedCards } from './entry';
  import Keypad from './Keypad.svelte';
  import Picture from './Picture.svelte';
  import Prompt from './Prompt.svelte';
  import { nextHidden, unanswered, type Question } from './questions';
  import type { Steps } from './steps.svelte';
  import { answerText, questionText } from './words';

  let { steps, sheet }: { steps: Steps; sheet: Sheet } = $props();

  const { game } = untrack(() => steps);
  const { stock } = KINDS[game];
  const terms = $derived(steps.last.terms);
  const { entry, asked } = $derived(sheet);
  const offered = $derived(offers(sheet));
  const isWhole = $derived(!unanswered(entry).length);
  const hidden = $derived(nextHidden(entry));

  /** What the server finds wrong with the table. */
  let fault = $state('');
  const title = $derived(fault ? t('setup-wrong') : questionText(asked));
  /** The coach is to be asked as soon as the server has passed the table. */
  let going = $state(false);
  /** The player came to change a whole table, and so says when they have finished. */
  let revising = untrack(() => isWhole);

  function answer(given: Answer) {
    if (!isOffered(offered, given)) return refuse(given);
    const [before, next] = [asked, answered(sheet, given)];
    steps.add({ terms, sheet: next });
    going = !next.asked && !revising;
    voice.hush();
    voice.announce(paragraph(answerText(before, next.entry), questionText(next.asked)));
  }

  function refuse(given: Answer) {
    if (!('card' in given) || !asked) return;
    const { card } = given;
    const isUsed = namedCards(entry).includes(card);
    voice.tell(isUsed ? t('setup-used', { card }) : t('setup-not-there', { card }));
  }

  function turnTo(question: Question) {
    going = false;
    steps.replace({ terms, sheet: turnedTo(sheet, question) });
  }

  function undo() {
    if (!steps.previous) return;
    going = false;
    steps.back();
    voice.announce(paragraph(t('table-undone'), 'sheet' in steps.last && title));
  }

  function newTable() {
    [going, revising] = [false, false];
    steps.newTable();
    voice.announce(title);
  }

  const press = (...keys: Key[]) => {
    const key = keys.find((it) => offered.keys.includes(it));
    return key && answer({ key });
  };
  const mayAsk = $derived(isWhole && asked?.ask !== 'run');

  function goOn() {
    if (!mayAsk) return press('done', 'dealt');
    // The keys make way, so that whatever is wrong with the table can be shown.
    steps.replace({ terms, sheet: { entry, asked: null } });
    going = true;
  }

  const commands = {
    Enter: goOn,
    Backspace: undo,
    '-': () => press('empty', 'gone'),
    '?': () => press('unknown'),
  };

  $effect(() => {
    if (asked) return void (fault = '');
    const [isWanted, signal] = [going, getAbortSignal()];
    void api.table(game, describe(entry), undefined, signal, terms).then(
      ({ text }) => {
        fault = '';
        if (isWanted && !signal.aborted) steps.add({ terms, table: text });
      },
      (error: unknown) => {
        if (abandoned(error)) return;
        [fault, going, revising] = [reason(error), false, true];
      },
    );
  });
</script>

<Bar
  {game}
  {terms}
  turnovers={entry.turnovers}
  onterms={(terms, turnovers) =>
    steps.add({ terms, sheet: { ...sheet, entry: { ...entry, turnovers } } })}
  onnew={newTable}
/>
<Desk keypad="under">
  {#snippet table()}<Picture {sheet} onturn={turnTo} />{/snippet}

  <Prompt
    {title}
    oncard={(card) => answer({ card })}
    oncount={(count) => answer({ count })}
    {commands}
  >
    {#snippet children(begun)}
      {#if asked}
        <Keypad
          {entry}
          {asked}
          {offered}
          draws={stock.draws}
          {begun}
          onanswer={answer}
          onturn={turnTo}
        />
      {:else}
        <div class="ready stack">
          <Trouble text={fault} />
          <p class="aside">{t('setup-about')}</p>
          {#if hidden}
            <Button icon="eye" onclick={() => turnTo(hidden)}>{t('setup-name-hidden')}</Button>
          {/if}
        </div>
      {/if}
    {/snippet}
  </Prompt>
  <p class="typing aside">{t('setup-typing')}</p>

  {#snippet actions()}
    <Button
      icon="undo"
      label={t('setup-undo')}
      aria-disabled={!steps.previous}
      data-repeats
      onclick={undo}
    />
    {#each offered.keys.filter((key) => key !== 'dealt' && key !== 'done') as key (key)}
      <Button onclick={() => answer({ key })}>{t('setup-key', { key })}</Button>
    {/each}
    {#if mayAsk}
      <Button kind="yellow" icon="hint" onclick={goOn}>{t('setup-ask')}</Button>
    {:else if offered.keys.includes('done')}
      <Button kind="yellow" icon="check" onclick={goOn}>
        {t('setup-key', { key: asked?.ask === 'run' ? 'alone' : 'done' })}
      </Button>
    {/if}
  {/snippet}
</Desk>

<style>
  .typing {
    padding-inline: var(--space-1);
    line-height: 1.25;
  }

  .ready {
    padding: var(--space-1);
  }

  @media (pointer: coarse), (max-width: 36rem), (max-height: 48rem) {
    .typing {
      display: none;
    }
  }
</style>
