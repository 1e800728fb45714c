<!-- A month's trophy, or the empty place for one. The words beside it name it. -->
<script lang="ts">
  import type { Trophy } from '../api';
  import Icon from './Icon.svelte';

  let { trophy }: { trophy: Trophy | null } = $props();
</script>

<span class={['medal', trophy]}><Icon name="trophy" /></span>

<style>
  span {
    color: var(--ink-faint);
  }

  .bronze,
  .silver,
  .gold {
    background: radial-gradient(circle at 50% 20%, var(--shine), var(--metal)) var(--metal);
    color: var(--on-yellow);
  }

  .bronze {
    --shine: #f6cfa6;
    --metal: #c47b3c;
  }

  .silver {
    --shine: #fff;
    --metal: #aab4bf;
  }

  .gold {
    --shine: #fff0b8;
    --metal: #eeb233;
  }
</style>
