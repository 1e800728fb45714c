<!-- Where the parts of the screen go: stacked when upright, in side rails when wide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { settings } from '../../state/settings.svelte';

  type Part = 'home' | 'sign' | 'tools' | 'table' | 'actions';
  interface Props extends Record<Part, Snippet> {
    purse?: Snippet;
    note?: string;
    /** In practice, buttons take the place of the money. */
    practising: boolean;
    /** How much of the table's foot the stock takes. */
    foot: number;
  }

  let { home, sign, tools, purse, note, table, actions, practising, foot }: Props = $props();
</script>

<main class={['game', { mirrored: settings.leftHanded, practising }]}>
  <div class="home row">{@render home()}</div>
  <div class="sign">{@render sign()}</div>
  <div class="tools row">{@render tools()}</div>
  <div class="purse">
    {#if purse}<div class="figures plate">{@render purse()}</div>{/if}
    {#if note}<p>{note}</p>{/if}
  </div>
  <div class="table" style:--foot="{foot}px">{@render table()}</div>
  <div class="actions">{@render actions()}</div>
</main>

<style>
  main {
    --figure-name: clamp(var(--text-xs), 1.9vw * var(--grow), var(--text-s));
    --figure-size: clamp(var(--text-m), 3vw * var(--grow), var(--text-xl));
    --bet-arrow: clamp(2rem, 8.8vw, var(--target));
    --action-text: clamp(var(--text-xs), 2.6vw * var(--grow), var(--text-m) * var(--grow));
    grid-template:
      'home sign tools' auto
      'purse purse purse' auto
      'table table table' minmax(0, 1fr)
      'actions actions actions' auto / 1fr auto 1fr;
    gap: var(--edge);
  }

  .home,
  .tools {
    align-items: center;
  }

  .home {
    grid-area: home;
  }

  .tools {
    grid-area: tools;
    justify-content: end;
  }

  .sign {
    position: relative;
    grid-area: sign;
    max-width: calc(100vw - 8rem);
    font-size: clamp(1.75rem, 4.4vmin, 2.5rem);
  }

  .purse {
    grid-area: purse;
  }

  .figures {
    --figure-gap: var(--space-1);
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem var(--figure-gap);
    align-items: center;
    justify-content: space-evenly;
    padding: clamp(0.1rem, 1.4vw, var(--space-2)) var(--space-1);
  }

  @media (max-width: 30rem) and (max-aspect-ratio: 6/5) {
    :global([data-large]) main:not(.practising) .figures {
      --bet-arrow: var(--target);
      display: grid;
      grid-template-columns: 1fr 1fr;
      padding-top: var(--space-2);
    }
  }

  /* Buttons bring their own plates. */
  .practising .figures {
    flex-wrap: nowrap;
    gap: var(--space-2);
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
  }

  p {
    margin-top: var(--space-1);
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: center;
  }

  .table {
    position: relative;
    grid-area: table;
    margin: clamp(0rem, 4vh - 1.5rem, var(--space-4)) calc(-1 * var(--edge)) 0;
  }

  .actions {
    display: flex;
    grid-area: actions;
    gap: clamp(var(--space-1), 1.2vw, var(--space-2));
    justify-self: center;
    width: min(100%, 36em);
    height: var(--action-height);
  }

  .mirrored .actions {
    flex-direction: row-reverse;
  }

  @media (min-aspect-ratio: 6/5) {
    main {
      --rail: clamp(9em, 12vw, 11em);
      --figure-size: clamp(var(--text-l), 1.8vw, var(--text-xl));
      --figure-name: var(--text-xs);
      --won-size: calc(var(--figure-size) * 1.3);
      --bet-arrow: var(--target-s);
      --action-height: 4.75rem;
      --action-icon: 1.45rem;
      --action-text: var(--text-s);
      grid-template:
        'home home sign tools tools' auto
        'purse table table table actions' minmax(0, 1fr) / var(--rail) 1fr auto 1fr var(--rail);
      row-gap: calc(var(--edge) * 1.3);
      max-width: 182vh;
      padding-inline: 2.2vw;
      margin-inline: auto;
    }

    main.mirrored {
      grid-template-areas: 'home home sign tools tools' 'actions table table table purse';
    }

    .figures {
      --figure-gap: var(--space-5);
      flex-flow: column nowrap;
      gap: var(--figure-gap);
      align-items: stretch;
      padding-block: var(--space-5);
    }

    .practising .figures {
      width: min(100%, 7em);
      min-height: calc(2 * var(--action-height) + var(--space-2));
    }

    .practising .purse {
      justify-self: start;
    }

    .actions,
    .mirrored .actions {
      flex-direction: column;
      justify-self: end;
      width: 7em;
      height: auto;
    }

    .mirrored .actions {
      justify-self: start;
    }

    .table {
      margin: 0;
    }

    p {
      margin-top: var(--space-2);
    }
  }

  /* A phone on its side: the table takes the whole height. */
  @media (min-aspect-ratio: 6/5) and (max-height: 32rem) {
    main {
      --figure-size: var(--text-m);
      --figure-name: var(--text-xs);
      --bet-arrow: 2rem;
      --bet-arrow-height: 1.5rem;
      --action-height: 3.75rem;
      --action-icon: 1.1rem;
      --action-text: var(--text-xs);
      grid-template:
        'sign table tools' auto
        'purse table actions' minmax(0, 1fr)
        'home table actions' auto / 7.25em 1fr 4.25em;
      gap: var(--space-1);
      max-width: none;
      padding-inline: var(--edge);
    }

    /* There is no room for large targets as well as large words. */
    :global([data-large]) main {
      --target: 2.75rem;
      --figure-size: var(--text-s);
    }

    :global([data-large]) .figures {
      --figure-gap: 2px;
    }

    main.mirrored {
      grid-template-areas: 'tools table sign' 'actions table purse' 'actions table home';
      grid-template-columns: 4.25em 1fr 7.25em;
    }

    .sign {
      margin-bottom: var(--space-1);
      font-size: 1.3rem;
    }

    .home,
    .tools {
      justify-content: center;
    }

    .figures {
      --figure-gap: var(--space-2);
      padding: var(--space-1) 0;
    }

    .actions,
    .mirrored .actions {
      gap: var(--space-1);
      width: 100%;
    }

    .practising .figures {
      height: calc(2 * var(--action-height));
    }

    p {
      margin-top: var(--space-1);
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
</style>
