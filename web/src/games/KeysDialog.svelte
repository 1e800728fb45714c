<!-- What each key does. -->
<script lang="ts" module>
  export type KeyLine = [keys: string[], does: string];
</script>

<script lang="ts">
  import { settings } from '../state/settings.svelte';
  import { t } from '../text';
  import Dialog from '../ui/Dialog.svelte';
  import Switch from '../ui/Switch.svelte';

  /** `own` are the keys of this game alone. */
  let { own, hints, onclose }: { own: KeyLine[]; hints: boolean; onclose: () => void } = $props();

  const HINT: KeyLine = [['H'], t('keys-hint')];
  const common: KeyLine[] = $derived([
    [['D'], t('keys-draw')],
    [['U', 'Y'], t('keys-undo-redo')],
    ...(hints ? [HINT] : []),
    [['R'], t('keys-read-table')],
    [['M'], t('keys-read-moves')],
    [['?'], t('keys-show')],
  ]);
</script>

<Dialog title={t('game-keys')} wide {onclose}>
  <dl>
    {#each [...own, ...common] as [keys, does] (does)}
      <div>
        <dt>
          {#each keys as key (key)}<kbd>{key}</kbd>{/each}
        </dt>
        <dd>{does}</dd>
      </div>
    {/each}
  </dl>
  <Switch label={t('keys-use-shortcuts')} bind:checked={settings.shortcuts} />
</Dialog>

<style>
  dl {
    columns: 17em;
    column-gap: var(--space-6);
  }

  dl div {
    display: grid;
    grid-template-columns: 6.8em 1fr;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
    font-size: var(--text-s);
  }

  dt {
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
</style>
