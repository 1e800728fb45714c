<!-- Help with a game from elsewhere: its table is set up, and then played along. -->
<script lang="ts">
  import { isGame } from '../../games/kinds';
  import { t } from '../../text';
  import Screen from '../Screen.svelte';
  import Editor from './Editor.svelte';
  import PlayAlong from './PlayAlong.svelte';
  import { Steps } from './steps.svelte';

  let { game: named }: { game: string } = $props();

  const steps = $derived(new Steps(isGame(named) ? named : 'tripeaks'));
</script>

<Screen title={t('setup-title')} within="/practice" untitled full>
  {#key steps}
    {#if 'sheet' in steps.last}
      <Editor {steps} sheet={steps.last.sheet} />
    {:else}
      <PlayAlong {steps} />
    {/if}
  {/key}
</Screen>
