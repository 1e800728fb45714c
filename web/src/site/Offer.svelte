<!-- A small card in the lobby's corner. It takes no focus, and can be ignored. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../text';
  import Button from '../ui/Button.svelte';

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
</script>

<aside class="stack" aria-label={title}>
  <div class="apart">
    <h2>{title}</h2>
    <Button kind="quiet" size="s" icon="close" label={t('site-offer-close')} onclick={onclose} />
  </div>
  {@render children()}
</aside>

<style>
  aside {
    position: fixed;
    right: max(var(--space-3), env(safe-area-inset-right));
    bottom: max(var(--space-3), env(safe-area-inset-bottom));
    z-index: 10;
    width: min(24rem, 100vw - 2 * var(--space-3));
    padding: var(--space-3) var(--space-4) var(--space-4);
    border: 1px solid var(--gold-soft);
    border-radius: var(--radius-m);
    background: var(--panel);
    box-shadow: var(--shadow-lift);
  }

  h2 {
    font-size: var(--text-l);
  }
</style>
