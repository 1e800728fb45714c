<script lang="ts">
  import Felt from '../../art/Felt.svelte';
  import Scenery from '../../art/Scenery.svelte';
  import Spread from '../../art/Spread.svelte';
  import Suit from '../../art/Suit.svelte';
  import { settings } from '../../state/settings.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Picture } from './pictures';

  let {
    picture,
    label,
    outdoors = false,
  }: { picture: Picture; label: string; outdoors?: boolean } = $props();
</script>

<div class="frame" role="img" aria-label={label}>
  {#if outdoors && !settings.large}<Scenery />{:else}<Felt />{/if}
  <Spread {...picture}>
    {#each picture.slots ?? [] as slot, at (at)}
      <div class="slot" style:left="{slot.x}em" style:top="{slot.y}em">
        {#if 'icon' in slot}<Icon name={slot.icon} />{:else}<Suit suit={slot.suit} />{/if}
      </div>
    {/each}
    {#each picture.names ?? [] as { x, y, width, text } (text)}
      <div class="name" style:left="{x}em" style:top="{y}em" style:width="{width}em">
        <b>{text}</b>
      </div>
    {/each}
    {#each picture.marks ?? [] as { x, y, icon, text }, at (at)}
      <div class="mark" style:left="{x}em" style:top="{y}em">
        <span class={{ yellow: icon === 'play' }}>
          {#if icon}<Icon name={icon === 'play' ? 'arrow' : icon} />{/if}{text}
        </span>
      </div>
    {/each}
  </Spread>
</div>

<style>
  .frame {
    position: relative;
    height: var(--picture-height);
    padding: var(--space-4);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
  }

  .slot {
    position: absolute;
    display: grid;
    place-items: center;
    width: 1em;
    height: 1.4em;
    border: 1px solid var(--gold-soft);
    border-radius: var(--card-radius);
    background: var(--slot-fill);
    color: var(--gold);
  }

  .slot > :global(*) {
    font-size: 0.5em;
  }

  .name {
    position: absolute;
    display: flex;
    justify-content: center;
    height: 0.1em;
    border: solid var(--gold);
    border-width: 0 1px 1px;
  }

  b {
    margin-top: 0.45em;
    font-size: max(var(--text-xs), 0.28em);
    font-weight: 600;
    line-height: 1.2;
    white-space: nowrap;
  }

  .mark {
    position: absolute;
    translate: -50% -50%;
  }

  span {
    display: flex;
    gap: 0.25em;
    align-items: center;
    padding: 0.3em;
    border-radius: 2em;
    background: var(--panel);
    font-size: max(var(--text-xs), 0.22em);
    font-weight: 650;
    line-height: 1.25;
    white-space: nowrap;
  }

  .yellow {
    background: var(--yellow);
    box-shadow: var(--shadow-card);
    color: var(--on-yellow);
    font-size: 0.38em;
  }

  span :global(svg) {
    stroke-width: 3;
  }
</style>
