use jackpeak_house::{Account, Reason, Source, Status};
use proptest::prelude::*;

use super::*;

/// Plays a winning line until this many cards are up.
fn play_to(round: &mut Round, line: &[Move], cards: u8, till: &mut Till) {
    for mv in line.chunks(1) {
        if round.record().cards < cards {
            play_with(round, mv, till);
        }
    }
}

fn moved(till: &Till) -> Vec<(Reason, i64)> {
    let transfers = till.transfers().iter();
    transfers.map(|it| (it.reason, it.amount.0)).collect()
}

#[test]
fn v13_there_are_five_bets() {
    assert_eq!(
        Bet::ALL.map(|bet| bet.amount().0),
        [52, 104, 260, 520, 1040]
    );
    assert_eq!(Bet::DEFAULT.amount(), Pence(104));
    let why = "100 pence is not a bet. The bets are 52, 104, 260, 520, 1040 pence.";
    assert_eq!(Bet::new(Pence(100)).unwrap_err().to_string(), why);
}

#[test]
fn v14_the_win_rate_is_5_52nds_of_the_bet_so_the_eleventh_card_profits() {
    assert_eq!(Bet::ALL.map(|bet| bet.win_rate().0), [5, 10, 25, 50, 100]);
    for bet in Bet::ALL {
        assert!(bet.win_rate() * 10 < bet.amount() && bet.amount() < bet.win_rate() * 11);
    }
}

#[test]
fn v15_amount_won_is_foundation_cards_times_win_rate_and_falls_with_them() {
    let (seeds, line) = winnable(Game::Vegas);
    let mut round = Round::real(Game::Vegas, seeds, bet(260), None, &mut till(), START).unwrap();
    let mut fell = false;
    for mv in line {
        let before = round.record().amount_won();
        for down in round.log().seen().legal() {
            let mut other = round.clone();
            play(&mut other, &[down]);
            let change = i64::from(other.record().cards) - i64::from(round.record().cards);
            assert_eq!(other.record().amount_won().0, before.0 + 25 * change);
            fell |= change < 0;
        }
        play(&mut round, &[mv]);
        if round.record().cards == 12 {
            assert_eq!(round.record().amount_won().to_string(), "£3.00");
        }
    }
    assert!(fell);
}

#[test]
fn v16_the_jackpot_grows_by_one_win_rate_at_each_staked_deal() {
    let mut till = till();
    for (amount, jackpot) in [(104, 1010), (1040, 1110)] {
        Round::real(Game::Vegas, seeds(0), bet(amount), None, &mut till, START).unwrap();
        assert_eq!(till.jackpot(), Pence(jackpot));
    }
}

#[test]
fn v17_new_game_takes_the_bet_and_refuses_one_above_the_balance() {
    let mut till = Till::new(Policy::DEFAULT, Pence(260), Pence(1000));
    let refused = Round::real(Game::Vegas, seeds(0), bet(520), None, &mut till, START).unwrap_err();
    assert_eq!(
        refused.to_string(),
        "A bet of £5.20 is more than your balance of £2.60."
    );
    assert_eq!(moved(&till), []);
    Round::real(Game::Vegas, seeds(0), bet(260), None, &mut till, START).unwrap();
    assert_eq!(till.balance(), Pence::ZERO);
}

#[test]
fn v18_end_game_pays_amount_won() {
    let ((seeds, line), mut till) = (winnable(Game::Vegas), till());
    let mut round = vegas(seeds);
    play_to(&mut round, &line, 12, &mut till);
    assert_eq!(
        act_with(&mut round, Act::End, at(START), &mut till),
        Ok(true)
    );
    assert_eq!(
        (round.record().status(), moved(&till)),
        (Status::Lost, vec![(Reason::Pay, 120)])
    );
    assert_eq!(
        act_with(&mut round, Act::End, at(START), &mut till),
        Ok(false)
    );
    assert_eq!(moved(&till), [(Reason::Pay, 120)]);
}

#[test]
fn v19_all_52_cards_win_amount_won_and_the_whole_jackpot() {
    let ((seeds, line), mut till) = (winnable(Game::Vegas), till());
    let mut round = Round::real(Game::Vegas, seeds, Bet::DEFAULT, None, &mut till, START).unwrap();
    play_with(&mut round, &line, &mut till);
    assert_eq!(
        (round.record().status(), round.record().jackpot_paid()),
        (Status::Won, Pence(1010))
    );
    assert_eq!(
        (till.balance(), till.jackpot()),
        (Pence(10_000 - 104 + 520 + 1010), Pence(1000))
    );

    let mut again = round.retry(usize::MAX, None, START).unwrap();
    let before = till.clone();
    play_with(&mut again, &line[line.len() - 1..], &mut till);
    assert_eq!(
        (again.record().status(), till),
        (Status::Won, before),
        "practice pays nothing"
    );
}

#[test]
fn a_refill_is_only_for_when_the_smallest_bet_is_out_of_reach() {
    let with = |pence| Till::new(Policy::DEFAULT, Pence(pence), Pence(1000));
    assert_eq!(
        with(52).refill(),
        Err(PlayError::RefillNotNeeded { balance: Pence(52) })
    );
    let mut till = with(51);
    till.refill().unwrap();
    assert_eq!(till.balance(), Pence(10_051));
}

#[test]
fn a_hint_marks_only_a_real_game_as_assisted() {
    let mut practice = Round::practice(
        Game::Vegas,
        Source::Deal,
        Opening::dealt(Game::Vegas, &seeds(0).deal()),
        None,
        START,
    );
    let mut real = vegas(seeds(0));
    assert_eq!(act(&mut practice, Act::Hint(None), START), Ok(true));
    assert_eq!(act(&mut real, Act::Hint(None), START), Ok(true));
    assert_eq!(
        (practice.record().assisted, real.record().assisted),
        (false, true)
    );
}

#[test]
fn a_tally_counts_streaks_and_the_quickest_win() {
    let (seeds, line) = winnable(Game::TriPeaks);
    let mut tally = Tally::default();
    for win_ms in [Some(9000), Some(7000), None, Some(8000)] {
        let mut round = tripeaks(seeds.clone());
        for (&mv, ms) in line.iter().zip(win_ms.into_iter().cycle()) {
            step_at(&mut round, Action::Move(mv), after(ms)).unwrap();
        }
        if win_ms.is_none() {
            step_at(&mut round, Action::Move(line[0]), after(10)).unwrap();
        }
        act(&mut round, Act::End, after(10)).unwrap();
        tally.count(round.record());
    }
    assert_eq!(
        (tally.streak, tally.best_streak, tally.random.best_win_ms),
        (1, 2, Some(7000))
    );
    assert_eq!(
        (tally.random.histogram[0], tally.random.histogram[28]),
        (1, 3)
    );
}

#[test]
fn amounts_are_typed_in_pounds() {
    let read = |text: &str| text.parse().ok().map(|Pence(pence)| pence);
    assert_eq!(
        ["100", "£2.5", " 1,000.05", ".52"].map(read),
        [10_000, 250, 100_005, 52].map(Some)
    );
    assert_eq!(
        ["", "0", "-1", "2,50", "1.234", "1e3", "1000000.01"].map(read),
        [None; 7]
    );
}

#[test]
fn the_ledger_sums_to_zero_and_explains_every_balance() {
    let (seeds, line) = winnable(Game::Vegas);
    let games = prop::collection::vec(
        (0..5_usize, prop_oneof![4 => 0..9_u8, 1 => Just(52)]),
        0..20,
    );
    proptest!(seeded(), |(games in games, growth in 0..300_u16)| {
        let policy = Policy { starting_balance: Pence(1100), jackpot_growth: growth, ..Policy::DEFAULT };
        let mut till = Till::new(policy, Pence::ZERO, Pence::ZERO);
        till.start_jackpot();
        till.welcome();
        let mut house = -1000 - 1100;
        for (bet, cards) in games {
            let bet = Bet::ALL[bet];
            house -= till.refill().map_or(0, |()| 1100);
            if let Ok(mut round) = Round::real(Game::Vegas, seeds.clone(), bet, None, &mut till, START) {
                play_to(&mut round, &line, cards, &mut till);
                act_with(&mut round, Act::End, at(START), &mut till).unwrap();
                let rate = bet.win_rate().0;
                house += bet.amount().0 - rate * i64::from(growth) / 100 - rate * i64::from(cards);
                house -= if cards == 52 { 1000 } else { 0 };
            }
            prop_assert_eq!(house + till.balance().0 + till.jackpot().0, 0);
            prop_assert!(till.balance() >= Pence::ZERO && till.jackpot() >= Pence(1000));
        }
        let total = |account| {
            till.transfers().iter().map(|it| it.reason.effect(it.amount, account).0).sum::<i64>()
        };
        let totals = [Account::House, Account::Player, Account::Jackpot].map(total);
        prop_assert_eq!(totals, [house, till.balance().0, till.jackpot().0]);
    });
}
