<script lang="ts">
  import { api } from '../../api';
  import Loaded from '../../ui/Loaded.svelte';
  import Screen from '../Screen.svelte';
  import Replay from './Replay.svelte';

  let { id }: { id: string } = $props();
</script>

<Screen title="Review" untitled>
  {#key id}
    <Loaded
      ask={(signal) => api.review(id, signal)}
      waiting="The solver is going through your game…"
    >
      {#snippet children(review)}<Replay {review} />{/snippet}
    </Loaded>
  {/key}
</Screen>
