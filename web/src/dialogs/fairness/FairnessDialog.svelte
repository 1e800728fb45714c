<script lang="ts">
  import { fairness } from '../../state/fairness.svelte';
  import { me } from '../../state/me.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import Code from './Code.svelte';
  import ReceiptFile from './ReceiptFile.svelte';

  /** `commitment` is that of the game in play. */
  let { onclose, commitment }: { onclose: () => void; commitment?: string | null } = $props();

  const MOST_BYTES = 64;
  let typed = $derived(fairness.typed);
  const bytes = $derived(new TextEncoder().encode(typed).length);

  function type(text: string) {
    typed = text;
    if (bytes <= MOST_BYTES) fairness.typed = text;
  }
</script>

<Dialog title="Fair deals" {onclose} wide>
  <ol>
    <li class="stack">
      <h3>The house commits</h3>
      <p class="aside">
        It picks a secret seed and shows you its SHA-256 fingerprint. It cannot change the seed
        after that without your seeing.
      </p>
      {#if commitment}<Code name="This game’s commitment" text={commitment} />{/if}
      {#if me.current}<Code name="Next deal’s commitment" text={me.current.commitment} />{/if}
    </li>
    <li class="stack">
      <h3>You cut the deck</h3>
      <p class="aside">
        Your browser adds a seed of its own, and the two together decide the shuffle.
      </p>
      <Code name="Your seed for the next deal" text={fairness.clientSeed} />
      <Field
        label="Type your own seed"
        note="It is kept until you change it, so the house knows it after one deal. Leave this empty for a fresh random seed each time."
        autocomplete="off"
        bind:value={() => typed, type}
      />
      <Trouble
        text={bytes > MOST_BYTES
          ? `A seed may take ${MOST_BYTES} bytes, and this one takes ${bytes}, so it is not used.`
          : ''}
      />
    </li>
    <li class="stack">
      <h3>You check</h3>
      <p class="aside">
        After the game the house reveals its seed, and this browser shuffles again to compare. That
        proves that the deal was not picked. It does not hide the cards from whoever owns the
        house’s database.
      </p>
      <ReceiptFile />
    </li>
  </ol>
</Dialog>

<style>
  ol {
    display: grid;
    gap: var(--space-5);
  }

  li {
    position: relative;
    gap: var(--space-2);
    padding-left: 2.5rem;
    counter-increment: step;
  }

  li::before {
    content: counter(step);
    position: absolute;
    top: -0.2rem;
    display: grid;
    place-items: center;
    width: 1.75rem;
    height: 1.75rem;
    border: 1px solid var(--gold);
    border-radius: 50%;
    color: var(--gold);
    font-weight: 650;
  }
</style>
