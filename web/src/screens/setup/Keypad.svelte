<!-- The keys that answer one question about a table that is being set up. -->
<script lang="ts">
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import type { Answer, Offers } from './answers';
  import CardPicker from './CardPicker.svelte';
  import CountKeys from './CountKeys.svelte';
  import type { Entry } from './entry';
  import { cardAt, gapsToAsk, isHidden, type Question } from './questions';
  import SlotRow from './SlotRow.svelte';
  import { hiddenSlots, isSameSlot, slotsOf, wordAt, type Slot } from './slots';
  import SuitKeys from './SuitKeys.svelte';
  import { questionText, slotName } from './words';

  interface Props {
    entry: Entry;
    asked: Question;
    offered: Offers;
    /** How many cards a draw turns. */
    draws: number;
    /** What has been typed of a card. */
    begun: string;
    onanswer: (answer: Answer) => void;
    onturn: (to: Question) => void;
  }

  let { entry, asked, offered, draws, begun, onanswer, onturn }: Props = $props();

  const label = $derived(questionText(asked));
  const pile = $derived('column' in asked ? entry.tableau[asked.column] : undefined);
  const chosen = $derived(asked.ask === 'card' ? [wordAt(entry, asked)] : (pile?.up ?? []));

  /** The other cards that may be named from here: those of a draw as they are fanned, or all that are hidden. */
  function beside(slot: Slot): Slot[] {
    const fan = slotsOf('waste', draws).reverse();
    if (draws > 1 && fan.some((it) => isSameSlot(it, slot))) return fan;
    return isHidden(entry, slot) ? hiddenSlots(entry) : [];
  }

  const slots = $derived(
    asked.ask === 'card'
      ? beside(asked).map((slot) => ({
          place: slotName(slot),
          word: wordAt(entry, slot),
          chosen: asked.ask === 'card' && isSameSlot(slot, asked),
          choose: () => onturn(cardAt(slot)),
        }))
      : [],
  );
</script>

{#snippet counts(label: string, chosen: number | null, across: number)}
  <CountKeys
    {label}
    counts={offered.counts}
    {chosen}
    {across}
    onpick={(count) => onanswer({ count })}
  />
{/snippet}

{#if asked.ask === 'stock'}
  <p>{t('setup-stock-tip')}</p>
  {@render counts(label, entry.inStock, 5)}
{:else if asked.ask === 'suits'}
  <SuitKeys
    {label}
    gaps={gapsToAsk(entry)}
    choices={offered.suits}
    onpick={(suits) => onanswer({ suits })}
  />
{:else}
  <div class="above">
    {#if offered.keys.includes('dealt')}
      <Button icon="cards" onclick={() => onanswer({ key: 'dealt' })}>{t('setup-dealt')}</Button>
    {:else if pile && offered.counts.length > 1}
      {const about = $derived(t('setup-face-down', { end: asked.ask === 'run' }))}
      <p aria-hidden="true">{about}</p>
      {@render counts(about, pile.down.length, 7)}
    {:else if slots.length}
      <SlotRow {slots} />
    {:else if asked.ask === 'card' && asked.pile === 'peaks'}
      <p>{t('setup-peaks-tip')}</p>
    {:else if asked.ask === 'foundations'}
      <p>{t('setup-foundations-tip')}</p>
    {:else if pile}
      <p>{t('setup-run-tip')}</p>
    {/if}
  </div>
  <CardPicker
    {label}
    offered={offered.cards}
    {chosen}
    {begun}
    onpick={(card) => onanswer({ card })}
  />
{/if}

<style>
  /* It takes up the slack, so that the deck under it stays where the finger expects. */
  .above {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
  }

  p {
    padding-inline: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-s);
    line-height: 1.25;
  }
</style>
