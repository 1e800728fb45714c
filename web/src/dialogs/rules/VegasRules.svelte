<script lang="ts">
  import { stake } from '../../state/stake';
  import { me } from '../../state/me.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { money } from '../../text';
  import Illustration from './Illustration.svelte';
  import Odds from './Odds.svelte';
  import { lit, row, type Picture } from './pictures';

  let { onclose }: { onclose: () => void } = $props();

  const STEPS: { title: string; text: string; shows: string; picture: Picture }[] = [
    {
      title: 'Build up by suit',
      text: 'Each foundation runs from ace to king. Every card there pays the Win Rate, and all 52 win the jackpot too.',
      shows: 'Ace, two and three of hearts',
      picture: {
        width: 2.3,
        height: 1.9,
        cards: [...row('AH 2H', 0, 0.25, 0.65), ...lit(row('3H', 1.3, 0.25, 0))],
      },
    },
    {
      title: 'Build down by colour',
      text: 'On the tableau, red goes on black and black on red. Stacks move together. Only a king fills an empty pile.',
      shows: 'A black king, a red queen and a black jack',
      picture: {
        width: 1,
        height: 2.1,
        cards: [...row('KS QH', 0, 0, 0, 0.35), ...lit(row('JC', 0, 0.7, 0))],
      },
    },
    {
      title: 'One pass only',
      text: 'Click the stock to turn one card. Only the top waste card plays, and an empty stock is finished.',
      shows: 'The stock beside three waste cards',
      picture: {
        width: 3.3,
        height: 1.9,
        cards: [
          { x: 0, y: 0.25 },
          ...row('4C 9D', 1.2, 0.25, 0.55),
          ...lit(row('7S', 2.3, 0.25, 0)),
        ],
      },
    },
  ];
  const COUNTS = [10, 11, 26, 52];

  const bets = $derived(me.current?.bets ?? []);
  const chosen = $derived(stake(undefined).bet);
</script>

<Dialog title="How to play Jackpot Vegas" {onclose} wide>
  <ul class="steps">
    {#each STEPS as { title, text, shows, picture } (title)}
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
    <li>
      Drag a card, or click it to send it to its foundation, or else to the first pile that takes
      it.
    </li>
    <li>Click a face-down card to turn it. Until then its pile takes no card.</li>
    <li>A foundation’s top card may come back down, and takes its pay with it.</li>
    <li>Undo takes back the last move alone, and never one that turned a card.</li>
    <li>New Game takes the bet from your Balance. End Game pays the Amount Won.</li>
  </ul>

  <h3>Pay table</h3>
  <table class="figures" aria-label="Pay table">
    <thead>
      <tr>
        <th scope="col">Bet</th>
        <th scope="col">Win Rate</th>
        {#each COUNTS as cards (cards)}<th scope="col">{cards} cards</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each bets as bet, at (bet)}
        {const rate = $derived(me.current?.win_rates[at] ?? 0)}
        <tr class={{ mine: bet === chosen }}>
          <th scope="row">{money(bet)}</th>
          {#each [1, ...COUNTS] as cards (cards)}<td>{money(rate * cards)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="aside">
    The eleventh card brings a profit. All 52 also win the whole jackpot, whatever the bet. It grows
    with every staked deal in the house{me.current
      ? `, and stands at ${money(me.current.jackpot)}`
      : ''}.
  </p>

  <h3>Odds</h3>
  <Odds />
  <p class="aside">The money is not real. Nothing can be bought or cashed out.</p>
</Dialog>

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
    color: var(--gold);
  }

  .steps h3 {
    margin-bottom: var(--space-1);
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

    table {
      font-size: var(--text-xs);
    }
  }
</style>
