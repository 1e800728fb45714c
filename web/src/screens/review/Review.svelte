<script lang="ts">
  import { api } from '../../api';
  import { route } from '../../state/router.svelte';
  import { t } from '../../text';
  import Loaded from '../../ui/Loaded.svelte';
  import Screen from '../Screen.svelte';
  import Replay from './Replay.svelte';

  let { id }: { id: string } = $props();

  const named = $derived(new URLSearchParams(route.search).get('after'));
  const after = $derived(named ? Number(named) : undefined);
</script>

<Screen title={t('review-title')} untitled snug>
  {#key id}
    <Loaded ask={(signal) => api.review(id, signal)} waiting={t('review-waiting')}>
      {#snippet children(review)}<Replay {review} {after} />{/snippet}
    </Loaded>
  {/key}
</Screen>
