<!-- How a game of seven piles is played: three rules in pictures, the small print, and its own part. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../text';
  import Dialog from '../../ui/Dialog.svelte';
  import Illustration from '../rules/Illustration.svelte';
  import { lit, row, type Step } from '../rules/pictures';
  import NamedTable from './NamedTable.svelte';

  interface Props {
    title: string;
    /** What it says of building up. */
    up: string;
    /** Its rule for the stock. */
    stock: Step;
    notes: string[];
    onclose: () => void;
    children: Snippet;
  }

  let { title, up, stock, notes, onclose, children }: Props = $props();

  const steps: Step[] = $derived([
    {
      title: t('rules-up'),
      text: up,
      shows: t('rules-up-shows'),
      picture: {
        width: 2.3,
        height: 1.9,
        cards: [...row('AH 2H', 0, 0.25, 0.65), ...lit(row('3H', 1.3, 0.25, 0))],
      },
    },
    {
      title: t('rules-down'),
      text: t('rules-down-text'),
      shows: t('rules-down-shows'),
      picture: {
        width: 1,
        height: 2.1,
        cards: [...row('KS QH', 0, 0, 0, 0.35), ...lit(row('JC', 0, 0.7, 0))],
      },
    },
    stock,
  ]);
</script>

<Dialog {title} {onclose} wide>
  <div class="rules">
    <NamedTable />

    <ul class="steps">
      {#each steps as { title, text, shows, picture } (title)}
        <li>
          <Illustration {picture} label={shows} />
          <div>
            <h3>{title}</h3>
            <p class="aside">{text}</p>
          </div>
        </li>
      {/each}
    </ul>
    <ul class="notes aside">
      {#each notes as note (note)}<li>{note}</li>{/each}
    </ul>
    {@render children()}
  </div>
</Dialog>

<style>
  .rules {
    display: contents;
  }

  .rules :global(h3) {
    color: var(--gold);
  }

  .rules :global(.steps) {
    --picture-height: 8.5rem;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-4);
  }

  .rules :global(.steps li) {
    display: grid;
    gap: var(--space-3);
    align-content: start;
  }

  h3 {
    margin-bottom: var(--space-1);
    font-size: var(--text-m);
  }

  .notes {
    padding-left: 1.2em;
    list-style: disc;
  }

  @media (max-width: 36rem) {
    .rules :global(.steps) {
      --picture-height: 7rem;
      grid-template-columns: 1fr;
    }

    .rules :global(.steps li) {
      grid-template-columns: 8rem 1fr;
    }
  }
</style>
