<!-- Three peaks that make a crown, and the name. Sized by the font. -->
<script lang="ts">
  import { t } from '../text';

  /** Otherwise only a screen reader is given the name. */
  let { named = true }: { named?: boolean } = $props();
</script>

<span class="logo">
  <svg viewBox="0 0 36 30" aria-hidden="true">
    <path d="M3 24.5.5 8.5l9.5 7L18 .5l8 15 9.5-7-2.5 16zM3.5 26.5h29v3h-29z" fill="#f6d78f" />
    <path d="M18 .5l8 15-3 9h-5zM35.5 8.5 33 24.5h-5zM.5 8.5l9.5 7 3 9H8z" fill="#cf9a3f" />
  </svg>
  <span class={{ 'sr-only': !named }}>{t('name-product')}</span>
</span>

<style>
  .logo {
    display: inline-flex;
    gap: 0.32em;
    align-items: baseline;
    color: var(--ink);
    font-weight: 700;
    letter-spacing: -0.015em;
  }

  svg {
    width: 1.1em;
  }
</style>
