<!-- What Jackpot Vegas gives back, as measured. -->
<script lang="ts">
  import { api } from '../../api';
  import Loaded from '../../ui/Loaded.svelte';
  import { percent, whole } from '../../text';
</script>

<Loaded ask={api.odds}>
  {#snippet children({ deals, vegas })}
    {const players = $derived([vegas.simple, vegas.coach])}
    <table class="figures" aria-label="Odds">
      <thead>
        <tr>
          <th scope="col">Measured</th><th scope="col">Simple play</th><th scope="col">
            The coach
          </th>
        </tr>
      </thead>
      <tbody>
        {#each [['Games won', 'win_rate'], ['Cards on the foundations', 'cards'], ['Return without the jackpot', 'return_without_jackpot'], ['Return with the jackpot', 'return_with_jackpot']] as const as [name, field] (field)}
          <tr>
            <th scope="row">{name}</th>
            {#each players as { [field]: figure }, at (at)}
              <td>
                {figure === null
                  ? 'unknown'
                  : field === 'cards'
                    ? figure.toFixed(2)
                    : percent(figure)}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="aside">
      Means over {whole(deals)} numbered deals, at the default bet. Neither player sees a hidden card.
      A return of 100% gives back just what was bet.
    </p>
  {/snippet}
</Loaded>
