<!-- A board: places, who or when, and a few figures. -->
<script lang="ts" module>
  export interface Row {
    /** Null for a result that is shown, but has no place. */
    place: number | null;
    /** A player's name, or a day. */
    name: string;
    /** The reader's own row, among other people's. */
    you?: boolean;
    /** A loss keeps its place, but takes no medal. */
    lost?: boolean;
    figures: string[];
  }
</script>

<script lang="ts">
  import { Rich, t } from '../../text';

  interface Props {
    title: string;
    /** The headings of the names and of each figure. */
    columns: [names: string, ...figures: string[]];
    rows: Row[];
  }

  let { title, columns, rows }: Props = $props();
</script>

<div>
  <table class="figures" style:--figures={columns.length - 1}>
    <caption class="eyebrow">{title}</caption>
    <thead>
      <tr>
        <th scope="col">{t('scores-place')}</th>
        {#each columns as column, at (at)}
          <th scope="col" class={{ words: !at }}>{column}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { place, name, you, lost, figures }, row (row)}
        <tr class={{ mine: you }}>
          <td>
            {#if place}<span class="place medal" data-medal={lost ? undefined : place}>
                {place}
              </span>{/if}
          </td>
          <th scope="row" class="words">
            {#if you}<Rich id="scores-you" args={{ name }} />{:else}<bdi>{name}</bdi>{/if}
          </th>
          {#each figures as figure, at (at)}<td>{figure}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    container-type: inline-size;
  }

  caption {
    color: var(--gold);
    text-align: left;
  }

  tr > :first-child {
    width: clamp(2.5rem, 10vw, 3.5rem);
  }

  .words {
    overflow-wrap: anywhere;
  }

  /* Where the figures would squeeze a name until it broke, the name has a line of its own. */
  @container (max-width: 17em) {
    tr {
      display: grid;
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
      grid-template-columns: auto;
      align-items: center;
    }

    tr > :first-child {
      grid-row: 1 / 3;
      padding-inline: 0;
    }

    thead tr > :first-child {
      visibility: hidden;
    }

    tr > .words {
      grid-area: 1 / 2 / 2 / span var(--figures);
    }

    tr > .words ~ * {
      grid-row: 2;
      padding-top: 0;
    }

    tr > :nth-child(2) {
      padding-bottom: 0;
    }

    tr > :nth-child(3) {
      text-align: left;
    }
  }

  .place {
    --medal: 1.75rem;
    background: none;
    font-weight: 650;
  }

  [data-medal='1'] {
    background: #f3cd7a;
    color: var(--on-yellow);
  }

  [data-medal='2'] {
    background: #d5dae0;
    color: var(--on-yellow);
  }

  [data-medal='3'] {
    background: #dba06d;
    color: var(--on-yellow);
  }
</style>
