<!-- A seed, hash or deal, to read or copy. -->
<script lang="ts">
  import { t } from '../../text';

  let { name, text }: { name: string; text: string } = $props();
</script>

<dl>
  <dt class="eyebrow">{name}</dt>
  <dd translate="no" data-code>{text || t('fair-empty')}</dd>
</dl>

<style>
  dd {
    margin-top: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--well);
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    letter-spacing: 0.02em;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    user-select: all;
  }
</style>
