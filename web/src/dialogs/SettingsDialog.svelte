<script lang="ts">
  import CardBack from '../art/CardBack.svelte';
  import Felt from '../art/Felt.svelte';
  import { BACKS, THEMES } from '../art/looks';
  import Spread from '../art/Spread.svelte';
  import { sound } from '../sound';
  import { settings } from '../state/settings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Switch from '../ui/Switch.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const hand = ['KS', 'QH', 'JC', 'TD'].map((card, at) => ({ card, x: at * 1.1, y: 0 }));
</script>

{#snippet swatches(legend: string, setting: 'theme' | 'back', names: readonly string[])}
  <fieldset>
    <legend class="eyebrow">{legend}</legend>
    {#each names as name (name)}
      <label>
        <span class="swatch {setting}" {...{ [`data-${setting}`]: name }}>
          {#if setting === 'theme'}<Felt />{:else}<CardBack />{/if}
        </span>
        <input
          type="radio"
          name={setting}
          checked={settings[setting] === name}
          onchange={() => (settings[setting] = name)}
        />
        {name}
      </label>
    {/each}
  </fieldset>
{/snippet}

<Dialog title="Settings" {onclose} wide>
  <div class="columns">
    <div class="stack">
      <Switch
        label="Left-handed layout"
        note="Mirrors the table."
        bind:checked={settings.leftHanded}
      />
      <Switch label="Sound" bind:checked={() => !sound.muted, (on) => (sound.muted = !on)} />
      <Switch
        label="Four-colour deck"
        note="Two warm suits and two cool ones."
        bind:checked={settings.fourColour}
      />
      <h3 class="eyebrow">Jackpot Vegas</h3>
      <Switch
        label="Turn cards automatically"
        note="A card turned over cannot be undone."
        bind:checked={settings.autoFlip}
      />
      <Switch
        label="Send safe cards up"
        note="Those that the tableau cannot need."
        bind:checked={settings.autoSafe}
      />
      <h3 class="eyebrow">Practice</h3>
      <Switch
        label="“Still winnable” light"
        note="Says whether a win is left."
        bind:checked={settings.winnableLight}
      />
    </div>
    <div class="stack">
      {@render swatches('Table', 'theme', THEMES)}
      {@render swatches('Card back', 'back', BACKS)}
      <div class="hand"><Spread cards={hand} width={4.3} height={1.4} /></div>
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: var(--space-5) var(--space-6);
  }

  h3 {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-3);
  }

  legend {
    margin-bottom: var(--space-2);
  }

  label {
    position: relative;
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-s);
    text-align: center;
    text-transform: capitalize;
  }

  .swatch {
    position: relative;
    overflow: hidden;
    outline-offset: 2px;
    forced-color-adjust: none;
  }

  .theme {
    aspect-ratio: 1;
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
  }

  .back {
    aspect-ratio: 5 / 7;
    border-radius: var(--card-radius);
  }

  label:has(:checked) {
    color: var(--gold);
  }

  label:has(:checked) .swatch {
    outline: 2px solid var(--gold);
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: var(--radius-s);
    outline-offset: 5px;
    background: transparent;
    appearance: none;
    cursor: pointer;
  }

  .hand {
    aspect-ratio: 4.3 / 1.4;
  }
</style>
