<script lang="ts">
  import { api } from '../../api';
  import Loaded from '../Loaded.svelte';
  import Room from '../Room.svelte';
  import Replay from './Replay.svelte';

  let { id }: { id: string } = $props();
</script>

<Room title="Review" untitled>
  {#key id}
    <Loaded
      ask={(signal) => api.review(id, signal)}
      waiting="The solver is going through your game…"
    >
      {#snippet children(review)}<Replay {review} />{/snippet}
    </Loaded>
  {/key}
</Room>
