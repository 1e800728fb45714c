<!-- A button of the table: an icon over a word. It keeps the focus when it has nothing to do. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon, { type IconName } from '../ui/Icon.svelte';

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    onclick: () => unknown;
    enabled?: boolean;
    /** It may be about to be enabled, so a press counts already. */
    unsure?: boolean;
    tone?: 'yellow' | 'good' | 'bad';
  }

  let { icon, onclick, enabled = true, unsure = false, tone, children, ...rest }: Props = $props();
</script>

<button
  class={['plate', tone]}
  aria-disabled={!enabled}
  {...rest}
  onclick={() => (enabled || unsure) && onclick()}
>
  <Icon name={icon} />
  <span>{@render children?.()}</span>
</button>

<style>
  button {
    display: grid;
    flex: 1 1 0;
    gap: min(0.15rem, 0.4vh);
    place-content: center;
    justify-items: center;
    min-width: min-content;
    min-height: var(--target);
    max-height: var(--action-height);
    padding: 0.15rem 2px;
    font-size: var(--action-icon, 1.15rem);
    transition: scale var(--quick) var(--ease-out);
  }

  span {
    font-size: var(--action-text, var(--text-xs));
    font-weight: 500;
    line-height: 1;
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--gold);
    }
  }

  button:active {
    scale: 0.95;
  }

  .yellow {
    border-color: #b98500;
    background: linear-gradient(#ffe676, var(--yellow) 50%, #f7b814) var(--yellow);
    color: var(--on-yellow);
  }

  .good {
    border-color: var(--good);
    color: var(--good);
  }

  .bad {
    border-color: var(--bad);
    color: var(--bad);
  }

  button[aria-disabled='true'] {
    border-color: var(--line);
    color: var(--ink-faint);
    scale: none;
    cursor: default;
  }
</style>
