<!-- Chooses the next game's bet, from the result. -->
<script lang="ts">
  import { me } from '../../state/me.svelte';
  import { settings } from '../../state/settings.svelte';
  import { t } from '../../text';
  import Select from '../../ui/Select.svelte';
  import { stake } from './stake';
</script>

<Select
  label={t('vegas-next-bet')}
  options={(me.current?.bets ?? []).map((bet) => [bet, t('vegas-bet-of', { bet })])}
  bind:value={() => stake(undefined).bet, (bet) => (settings.bet = bet)}
/>
