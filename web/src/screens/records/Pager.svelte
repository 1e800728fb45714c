<!-- The address holds the `before` of each page passed, so that reload and Back keep the place. -->
<script lang="ts" module>
  import { route } from '../../state/router.svelte';

  const trail = () =>
    [...new Set(new URLSearchParams(route.search).getAll('before'))].filter((it) =>
      /^\d+$/.test(it),
    );

  /** What to ask the house for. */
  export const pageWanted = () => ({ before: Number(trail().at(-1)) || null, limit: 20 });
</script>

<script lang="ts">
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';

  let { next }: { next: number | null } = $props();

  function address(befores: string[]) {
    const others = [...new URLSearchParams(route.search)].filter(([name]) => name !== 'before');
    return `${route.path}?${new URLSearchParams([...others, ...befores.map((it) => ['before', it])])}`;
  }
</script>

{#if next !== null || trail().length}
  <nav aria-label={t('records-pages')}>
    <div>
      {#if trail().length}<Button
          size="s"
          icon="left"
          data-repeats
          href={address(trail().slice(0, -1))}
          onclick={() => scrollTo(0, 0)}
        >
          {t('records-newer')}
        </Button>{/if}
    </div>
    <span class="aside" aria-live="polite">{t('records-page', { page: trail().length + 1 })}</span>
    <div>
      {#if next !== null}<Button
          size="s"
          icon="right"
          data-repeats
          href={address([...trail(), String(next)])}
          onclick={() => scrollTo(0, 0)}
        >
          {t('records-older')}
        </Button>{/if}
    </div>
  </nav>
{/if}

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
  }

  div:last-child {
    text-align: right;
  }

  div:last-child :global(a) {
    flex-direction: row-reverse;
  }
</style>
