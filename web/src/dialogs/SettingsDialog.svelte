<script lang="ts">
  import CardBack from '../art/CardBack.svelte';
  import Felt from '../art/Felt.svelte';
  import { BACKS, THEMES } from '../art/looks';
  import Spread from '../art/Spread.svelte';
  import { sound } from '../sound';
  import { me } from '../state/me.svelte';
  import { SPEEDS } from '../state/motion.svelte';
  import { settings, type Flag } from '../state/settings.svelte';
  import { gameName, language, t } from '../text';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Switch from '../ui/Switch.svelte';
  import LanguageDialog from './LanguageDialog.svelte';
  import SaveSettings from './SaveSettings.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const hand = ['KS', 'QH', 'JC', 'TD'].map((card, at) => ({ card, x: at * 1.1, y: 0 }));
  const speeds = Object.keys(SPEEDS).map((speed): [string, string] => [
    speed,
    t('settings-speed-name', { speed }),
  ]);

  const faces = ['auto', 'picture', 'clear'].map((faces): [string, string] => [
    faces,
    t('settings-faces-name', { faces }),
  ]);

  const id = $props.id();
  let choosingLanguage = $state(false);
</script>

{#snippet flag(setting: Flag, label: string, note?: string)}
  <Switch {label} {note} bind:checked={settings[setting]} />
{/snippet}

<!-- Each game has its own default, so one setting has a switch for each. -->
{#snippet perGame(label: string, vegas: Flag, klondike: Flag)}
  <div role="group" aria-label={label}>
    <b>{label}</b>
    <div class="games">
      {@render flag(vegas, gameName('vegas'))}
      {@render flag(klondike, t('name-klondike'))}
    </div>
  </div>
{/snippet}

{#snippet swatches(legend: string, setting: 'theme' | 'back', names: readonly string[])}
  <fieldset>
    <legend class="eyebrow">{legend}</legend>
    {#each names as name (name)}
      <label>
        <span class="swatch {setting}" {...{ [`data-${setting}`]: name }}>
          {#if setting === 'theme'}<Felt />{:else}<CardBack />{/if}
        </span>
        <input
          class="cover"
          type="radio"
          name={setting}
          checked={settings[setting] === name}
          onchange={() => (settings[setting] = name)}
        />
        {t('settings-look', { name })}
      </label>
    {/each}
  </fieldset>
{/snippet}

<Dialog title={t('settings-title')} {onclose} wide>
  <div class="columns">
    <div class="stack">
      {@render flag('large', t('settings-large'), t('settings-large-note'))}
      <div class="cluster apart">
        <b id="{id}-language">{t('language-title')}</b>
        <Button
          size="s"
          icon="language"
          id="{id}-chosen"
          aria-labelledby="{id}-language {id}-chosen"
          onclick={() => (choosingLanguage = true)}
        >
          <span translate="no">{language.name}</span>
        </Button>
      </div>
      <Switch
        label={t('settings-sound')}
        bind:checked={() => !sound.muted, (on) => (sound.muted = !on)}
      />
      <h3 class="eyebrow">{t('settings-play')}</h3>
      {@render flag('leftHanded', t('settings-left-handed'))}
      {@render flag('stockBelow', t('settings-stock-below'), t('settings-stock-below-note'))}
      {@render flag('tapToPlace', t('settings-tap-to-place'))}
      {@render perGame(t('settings-auto-flip'), 'autoFlip', 'klondikeFlip')}
      {@render perGame(t('settings-auto-safe'), 'autoSafe', 'klondikeSafe')}
      <h3 class="eyebrow">{t('name-klondike')}</h3>
      {@render flag('klondikeFigures', t('settings-klondike-figures'))}
      {@render flag('askBeforeMarking', t('settings-warn-undo'))}
    </div>
    <div class="stack">
      {@render swatches(t('settings-table'), 'theme', THEMES)}
      {@render swatches(t('settings-back'), 'back', BACKS)}
      <h3 class="eyebrow">{t('settings-faces')}</h3>
      <div class="hand"><Spread cards={hand} width={4.3} height={1.4} /></div>
      <Choice label={t('settings-faces')} options={faces} bind:value={settings.faces} />
      {@render flag('fourColour', t('settings-four-colour'))}
      <h3 class="eyebrow">{t('settings-speed')}</h3>
      <Choice label={t('settings-speed')} options={speeds} bind:value={settings.speed} />
    </div>
  </div>
  {#if me.current && !me.current.shared}<SaveSettings player={me.current} />{/if}
</Dialog>

{#if choosingLanguage}<LanguageDialog onclose={() => (choosingLanguage = false)} />{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
    gap: var(--space-5) var(--space-6);
  }

  b {
    font-weight: 550;
  }

  .games {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    justify-content: space-between;
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  h3 {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, calc(var(--text-xs) * 5.3)), 1fr));
    gap: var(--space-3);
  }

  legend {
    margin-bottom: var(--space-2);
  }

  label {
    position: relative;
    display: grid;
    gap: var(--space-1);
    align-content: start;
    font-size: var(--text-xs);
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
    border-radius: var(--radius-s);
    outline-offset: 5px;
  }

  .hand {
    aspect-ratio: 4.3 / 1.4;
  }
</style>
