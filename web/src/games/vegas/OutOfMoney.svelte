<script lang="ts">
  import { t } from '../../text';
  import Notice from '../Notice.svelte';
  import Refill from './Refill.svelte';

  let { pence }: { pence: number } = $props();

  const text = t('vegas-out-of-money');
</script>

<Notice icon="coins" {text} spoken={text}><Refill {pence} /></Notice>
