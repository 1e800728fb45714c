<!-- Puts right a card that was named wrongly, however long ago, and wherever it now lies. -->
<script lang="ts">
  import { isSuit } from '../../table/pieces';
  import { t } from '../../text';
  import { voice } from '../../ui/voice.svelte';
  import type { Along } from './along.svelte';
  import CardPicker from './CardPicker.svelte';
  import Prompt from './Prompt.svelte';

  let { along, ondone }: { along: Along; ondone: () => void } = $props();

  let wrong: string | undefined = $state();

  // The other app would not have let a wrong card onto a foundation.
  const inPlay = $derived(along.known.flatMap(({ pile, card }) => (!isSuit(pile) && card) || []));
  const offered = $derived(wrong ? [...inPlay, ...along.unused] : inPlay);
  const title = $derived(wrong ? t('along-really', { card: wrong }) : t('along-which-wrong'));

  function pick(card: string) {
    if (!offered.includes(card)) return;
    if (!wrong) return void (wrong = card);
    if (card !== wrong) along.rename(wrong, card);
    ondone();
  }

  $effect(() => voice.announce(title));
</script>

<Prompt {title} oncard={pick} commands={{ Escape: ondone }}>
  {#snippet children(begun)}
    <CardPicker label={title} {offered} chosen={wrong ? [wrong] : []} {begun} onpick={pick} />
  {/snippet}
</Prompt>
