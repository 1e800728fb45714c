<!-- Which card has turned up? A draw of several shows its places as the other app fans them. -->
<script lang="ts">
  import type { Along } from './along.svelte';
  import CardPicker from './CardPicker.svelte';
  import { at, type Place } from './draft';
  import { fanOf } from './naming';
  import Prompt from './Prompt.svelte';
  import SlotRow from './SlotRow.svelte';
  import { placeName } from './words';

  let { along, asked, title }: { along: Along; asked: Place; title: string } = $props();

  const fan = $derived(asked.pile === 'waste' ? fanOf(along.now.table, along.step.drawn) : []);
  const slots = $derived(
    fan.map((place) => ({
      place: placeName(along.known, place),
      word: at(along.known, place)?.card ?? null,
      chosen: place.index === asked.index,
      choose: () => along.choose(place),
    })),
  );
  const name = (card: string) => along.name(card);
</script>

<Prompt {title} oncard={name} commands={{ '?': along.cannotSee, Backspace: along.undo }}>
  {#snippet children(begun)}
    {#if slots.length > 1}<SlotRow {slots} />{/if}
    <CardPicker label={title} offered={along.unused} {begun} onpick={name} />
  {/snippet}
</Prompt>
