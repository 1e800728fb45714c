<!-- Which game it is, its rules and goal, and the way to a new table. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Game } from '../../api';
  import { GAMES } from '../../games/kinds';
  import { navigate } from '../../state/router.svelte';
  import { gameName, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';
  import RulesDialog from './RulesDialog.svelte';

  type Props = Omit<ComponentProps<typeof RulesDialog>, 'onclose'> & { onnew: () => void };

  let { onnew, ...table }: Props = $props();

  let choosing = $state(false);
</script>

<div class="bar">
  <Button kind="quiet" icon="left" label={t('screen-practice')} href="/practice/{table.game}" />
  <Select
    label={t('practice-game')}
    options={GAMES.map((it): [Game, string] => [it, gameName(it)])}
    bind:value={() => table.game, (to) => navigate(`/setup/${to}`, { replace: true })}
  />
  <Button icon="flag" label={t('setup-rules')} onclick={() => (choosing = true)} />
  <Button icon="restart" label={t('setup-clear')} onclick={onnew} />
</div>

{#if choosing}<RulesDialog {...table} onclose={() => (choosing = false)} />{/if}

<style>
  .bar {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    margin-bottom: calc(var(--space-2) - var(--gutter));
  }

  .bar > :global(div) {
    min-width: 0;
    margin-right: auto;
    font-size: min(var(--text-m), 4vw);
  }
</style>
