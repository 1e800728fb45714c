<script lang="ts">
  import type { VegasView } from '../../api';
  import { me } from '../../state/me.svelte';
  import type { Session } from '../../table/session.svelte';
  import { cardCount } from '../../table/words';
  import { money, signedMoney } from '../../text';
  import Result from '../Result.svelte';

  interface Props {
    session: Session<VegasView>;
    onagain: () => Promise<boolean>;
    flourish: boolean;
  }

  let { session, onagain, flourish = $bindable() }: Props = $props();

  const { view } = $derived(session);
  const won = $derived(view.status === 'won');
  const paid = $derived(view.amount_won + view.jackpot_paid);

  const summary = $derived.by(() => {
    if (view.practice) {
      const lines = [{ name: 'Moves', value: String(view.step) }];
      return {
        title: won ? 'You won!' : 'Game ended',
        caption: 'Cards up',
        headline: `${view.cards} of 52`,
        lines,
      };
    }
    const net = paid - view.bet;
    const lines = [
      {
        name: `Amount Won: ${cardCount(view.cards)} × ${money(view.win_rate)}`,
        value: signedMoney(view.amount_won),
      },
      ...(won ? [{ name: 'Jackpot', value: signedMoney(view.jackpot_paid) }] : []),
      { name: 'Bet', value: signedMoney(-view.bet) },
      {
        name: net < 0 ? 'Loss on this game' : 'Profit on this game',
        value: signedMoney(net),
        total: true,
      },
      { name: 'Balance, in play money', value: me.current ? money(me.current.balance) : '…' },
    ];
    return {
      title: won ? 'You won the jackpot!' : 'Game ended',
      caption: 'Paid',
      headline: money(paid),
      lines,
    };
  });
</script>

<Result {session} {...summary} again="New Game" {onagain} bind:flourish />
