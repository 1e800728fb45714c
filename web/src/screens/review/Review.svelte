<script lang="ts">
  import { api } from '../../api';
  import { t } from '../../text';
  import Loaded from '../../ui/Loaded.svelte';
  import Screen from '../Screen.svelte';
  import Replay from './Replay.svelte';

  let { id }: { id: string } = $props();
</script>

<Screen title={t('review-title')} untitled>
  {#key id}
    <Loaded ask={(signal) => api.review(id, signal)} waiting={t('review-waiting')}>
      {#snippet children(review)}<Replay {review} />{/snippet}
    </Loaded>
  {/key}
</Screen>
