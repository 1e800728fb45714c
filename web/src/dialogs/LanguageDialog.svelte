<!-- Each language under its own name, so that it can be found from any other. -->
<script lang="ts">
  import { device } from '../state/device.svelte';
  import {
    chooseLanguage,
    chosenLanguage,
    codeFor,
    language,
    LANGUAGE_CODES,
    LANGUAGES,
    Rich,
    t,
  } from '../text';
  import type { LanguageCode } from '../text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Trouble from '../ui/Trouble.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const chosen = chosenLanguage();
  let stage: 'choosing' | 'fetching' | 'failed' = $state('choosing');
  let latest: AbortController | undefined;

  async function choose(code: LanguageCode | undefined) {
    if (code === chosen && codeFor(code) === language.code) return onclose();
    latest?.abort();
    const { signal } = (latest = new AbortController());
    stage = 'fetching';
    if (!(await chooseLanguage(code, device.canReload, signal)) && !signal.aborted)
      stage = 'failed';
  }

  // A player who has gone back to the game must not have it reloaded under them.
  $effect(() => () => latest?.abort());
</script>

<Dialog title={t('language-title')} {onclose}>
  <div class="languages">
    <Button aria-pressed={!chosen} onclick={() => choose(undefined)}>
      {t('language-of-browser')}
    </Button>
    {#each LANGUAGE_CODES as code (code)}
      {const { name, tag } = LANGUAGES[code]}
      <Button lang={tag} translate="no" aria-pressed={code === chosen} onclick={() => choose(code)}>
        {name}
      </Button>
    {/each}
  </div>
  {#if stage === 'fetching'}<p role="status">{t('ui-loading')}</p>{/if}
  <Trouble text={stage === 'failed' ? t('language-failed') : ''} />
  <p class="aside"><Rich id="language-about" /></p>
</Dialog>

<style>
  .languages {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
