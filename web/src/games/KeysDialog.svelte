<!-- The help sheet for the keyboard. -->
<script lang="ts">
  import type { Game } from '../api';
  import { settings } from '../state/settings.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { game, onclose }: { game: Game; onclose: () => void } = $props();

  type Line = [keys: string[], does: string];

  const OWN: Record<Game, Line[]> = {
    vegas: [
      [['Arrows'], 'Move among piles and cards'],
      [['Enter'], 'Play or turn the card, as a click does'],
      [['Space'], 'Pick a card up, or put it down'],
      [['Esc'], 'Put it back'],
      [['1–7', 'F'], 'Go to a pile or the foundations, or put the card in hand there'],
      [['W'], 'Go to the waste'],
      [['G'], 'Finish, once the win is certain'],
      [['N', 'E'], 'New Game, End Game'],
    ],
    tripeaks: [
      [['Arrows'], 'Move among the uncovered cards'],
      [['Enter'], 'Play the card'],
      [['A', '2–9', 'T', 'J', 'Q', 'K'], 'Play the card of that rank'],
      [['W'], 'Go to the waste'],
      [['P'], 'Pause or resume'],
      [['N', 'E'], 'Restart, exit'],
    ],
  };
  const COMMON: Line[] = [
    [['D'], 'Draw from the stock'],
    [['U', 'Y'], 'Undo, redo (also Ctrl+Z, Ctrl+Y)'],
    [['H'], 'Hint'],
    [['R'], 'Read out the table'],
    [['M'], 'Read out the possible moves'],
    [['?'], 'Show these keys'],
  ];
</script>

<Dialog title="Keys" wide {onclose}>
  <dl>
    {#each [...OWN[game], ...COMMON] as [keys, does] (does)}
      <div>
        <dt>
          {#each keys as key (key)}<kbd>{key}</kbd>{/each}
        </dt>
        <dd>{does}</dd>
      </div>
    {/each}
  </dl>
  <label>
    <input type="checkbox" bind:checked={settings.shortcuts} /> Use letters, digits and ? as shortcuts
  </label>
</Dialog>

<style>
  dl {
    columns: 17rem;
    column-gap: var(--space-6);
  }

  dl div {
    display: grid;
    grid-template-columns: 6rem 1fr;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
    font-size: var(--text-s);
  }

  dt,
  label {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    align-items: center;
  }

  kbd {
    min-width: 1.6rem;
    padding: 0 0.4rem;
    border: 1px solid var(--gold-soft);
    border-bottom-width: 2px;
    border-radius: 0.35rem;
    background: var(--raised);
    font: inherit;
    font-weight: 600;
    text-align: center;
  }

  input {
    width: 1.25rem;
    height: 1.25rem;
  }
</style>
