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

{#snippet turn(icon: 'left' | 'right', name: string, befores: string[])}
  <Button size="s" {icon} data-repeats href={address(befores)} onclick={() => scrollTo(0, 0)}>
    {name}
  </Button>
{/snippet}

{#if next !== null || trail().length}
  <nav aria-label={t('records-pages')}>
    <div>
      {#if trail().length}{@render turn('left', t('records-newer'), trail().slice(0, -1))}{/if}
    </div>
    <span class="aside" aria-live="polite">{t('records-page', { page: trail().length + 1 })}</span>
    <div>
      {#if next !== null}{@render turn('right', t('records-older'), [...trail(), `${next}`])}{/if}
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
