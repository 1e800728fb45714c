<script lang="ts">
  import { ON_SITE } from '../../api/which-door';
  import { fairness } from '../../state/fairness.svelte';
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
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

<Dialog title={t('fair-title')} {onclose} wide>
  {#if ON_SITE}<p>{t('fair-on-device')}</p>{/if}
  <ol>
    <li class="stack">
      <h3>{t('fair-commit')}</h3>
      <p class="aside">
        {t('fair-commit-about')}
      </p>
      {#if commitment}<Code name={t('fair-this-commitment')} text={commitment} />{/if}
      {#if me.current}<Code name={t('fair-next-commitment')} text={me.current.commitment} />{/if}
    </li>
    <li class="stack">
      <h3>{t('fair-cut')}</h3>
      <p class="aside">
        {t('fair-cut-about')}
      </p>
      <Code name={t('fair-next-seed')} text={fairness.clientSeed} />
      <Field
        label={t('fair-type-seed')}
        note={t('fair-type-seed-note')}
        autocomplete="off"
        bind:value={() => typed, type}
      />
      <Trouble
        text={bytes > MOST_BYTES ? t('fair-seed-too-long', { most: MOST_BYTES, bytes }) : ''}
      />
    </li>
    <li class="stack">
      <h3>{t('fair-check')}</h3>
      <p class="aside">
        {t('fair-check-about')}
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
