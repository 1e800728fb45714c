<!-- Cards side by side, to choose the one that is being named. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../text';
  import { isNamed } from './cards';
  import Index from './Index.svelte';
  import Key from './Key.svelte';

  interface Props {
    slots: { place: string; word: string | null; chosen: boolean; choose: () => void }[];
  }

  let { slots }: Props = $props();

  const inView = (key: HTMLElement) =>
    key.parentElement?.scrollTo({ left: key.offsetLeft - 3 * key.offsetWidth });
</script>

<div class="slots" role="group" aria-label={t('setup-cards')} data-cards>
  {#each slots as { place, word, chosen, choose } (place)}
    <div {@attach chosen && inView}>
      <Key
        lit={chosen}
        aria-pressed={chosen}
        aria-label={t('setup-holds', { place, card: isNamed(word) ? word : 'unknown' })}
        onclick={choose}
      >
        {#if isNamed(word)}<Index card={word} />{:else}<Icon name="unknown" />{/if}
      </Key>
    </div>
  {/each}
</div>

<style>
  .slots {
    position: relative;
    display: flex;
    overflow-x: auto;
  }

  .slots > div {
    flex: 0 0 3rem;
  }

  .slots > :first-child {
    margin-left: auto;
  }

  .slots > :last-child {
    margin-right: auto;
  }
</style>
