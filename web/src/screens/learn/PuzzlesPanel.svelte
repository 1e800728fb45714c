<!-- The way from Practice to the puzzles. -->
<script lang="ts">
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { puzzlesAddress } from './address';
</script>

<Panel title={t('learn-title')} icon="puzzle">
  <div class="cluster">
    <p class="aside">{t('learn-about')}</p>
    <Button href={puzzlesAddress()}>{t('learn-puzzles')}</Button>
  </div>
</Panel>

<style>
  p {
    flex: 1 1 10rem;
  }
</style>
