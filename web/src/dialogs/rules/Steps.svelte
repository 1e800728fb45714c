<!-- A game's three main rules, each with a picture, and then the small print. -->
<script lang="ts">
  import Illustration from './Illustration.svelte';
  import type { Step } from './pictures';

  let { steps, notes }: { steps: Step[]; notes: string[] } = $props();
</script>

<ul class="steps">
  {#each steps as { title, text, shows, picture } (title)}
    <li>
      <Illustration {picture} label={shows} />
      <div>
        <h3>{title}</h3>
        <p class="aside">{text}</p>
      </div>
    </li>
  {/each}
</ul>
<ul class="notes aside">
  {#each notes as note (note)}<li>{note}</li>{/each}
</ul>

<style>
  .steps {
    --picture-height: 8.5rem;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-4);
  }

  .steps li {
    display: grid;
    gap: var(--space-3);
    align-content: start;
  }

  h3 {
    margin-bottom: var(--space-1);
    color: var(--gold);
    font-size: var(--text-m);
  }

  .notes {
    padding-left: 1.2em;
    list-style: disc;
  }

  @media (max-width: 36rem) {
    .steps {
      --picture-height: 7rem;
      grid-template-columns: 1fr;
    }

    .steps li {
      grid-template-columns: 8rem 1fr;
    }
  }
</style>
