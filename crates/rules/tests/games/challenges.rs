//! Judging a line by a challenge.

use jackpeak_rules::{Challenge, Deal, Game, Headway, LineTotals, Move, Position, Seen};

fn goal(text: &str) -> Challenge {
    text.parse().unwrap()
}

fn dealt(game: Game, number: u64) -> Position {
    Position::new(game, &Deal::numbered(number.to_string().parse().unwrap()))
}

/// The first deal that is won by always making the first legal move, with those moves.
fn simple_tripeaks_win() -> (Position, Vec<Move>, Seen) {
    let play = |start: Position| {
        let (mut position, mut moves) = (start.clone(), Vec::new());
        while let Some(&mv) = position.seen().legal().first() {
            position.play(mv).unwrap();
            moves.push(mv);
        }
        let end = position.seen().clone();
        end.is_won().then_some((start, moves, end))
    };
    (1..)
        .find_map(|it| play(dealt(Game::TriPeaks, it)))
        .unwrap()
}

#[test]
fn a_challenge_is_read_as_it_is_written_and_suits_only_its_games() {
    let (vegas, peaks, klondike) = (Game::Vegas, Game::TriPeaks, Game::KLONDIKE3);
    for (text, games) in [
        ("win", &[vegas, peaks, klondike][..]),
        ("moves:120", &[vegas, peaks, klondike]),
        ("points:21000", &[peaks, klondike]),
        ("passes:2", &[klondike]),
        ("stock:5", &[peaks]),
        ("run:9", &[peaks]),
        ("peak:3:14", &[peaks]),
        ("peak:4:14", &[]),
        ("take:13:3:20", &[peaks]),
        ("rank:1:31", &[vegas, klondike]),
        ("card:7H:50", &[vegas, klondike]),
        ("count:20:70", &[vegas, klondike]),
        ("turn:60", &[vegas, klondike]),
    ] {
        assert_eq!(goal(text).to_string(), text);
        let suited = [vegas, peaks, klondike].into_iter();
        let suited = Vec::from_iter(suited.filter(|&game| goal(text).suits(game)));
        assert_eq!(suited, games, "{text}");
    }
    for text in ["", "run", "run:9:1", "rank:14:3", "passes:0", "card:7X:5"] {
        assert!(text.parse::<Challenge>().is_err(), "{text}");
    }
}

#[test]
fn a_win_meets_its_own_figures_and_none_that_is_harder_by_one() {
    let (start, moves, Seen::Peaks(end)) = simple_tripeaks_win() else {
        unreachable!()
    };
    let totals = LineTotals::of(&start, &moves).unwrap();
    let taken_on = |card| 1 + moves.iter().position(|&it| it == Move::Take(card)).unwrap();
    let tip = start.deal().cards()[1];
    let of_its_rank = start.deal().cards()[..28].iter();
    let of_its_rank = of_its_rank.filter(|card| card.rank() == tip.rank());
    let take = format!(
        "take:{}:{}",
        tip.rank().number(),
        of_its_rank.clone().count()
    );
    let last_taken = of_its_rank.map(|&card| taken_on(card)).max().unwrap();
    for (kind, figure, harder) in [
        ("moves", totals.move_count.into(), -1),
        ("points", totals.points.unwrap().into(), 1),
        ("stock", end.stock().into(), 1),
        ("run", end.runs().longest.into(), 1),
        ("peak:2", taken_on(tip) as i64, -1),
        (&take, last_taken as i64, -1),
    ] {
        let asking = |figure: i64| goal(&format!("{kind}:{figure}"));
        assert!(asking(figure).is_met(&start, &moves), "{kind}");
        assert!(!asking(figure).is_met(&start, &moves[..moves.len() - 1]));
        let headway = asking(figure + harder).headway(&start, &moves);
        assert_eq!(headway, Ok(Headway::Missed), "{kind}");
    }
}

#[test]
fn a_card_that_was_up_in_time_stays_reached_and_a_flip_takes_no_move() {
    let ace_on_top = |start: Position| {
        let legal = start.seen().legal().into_iter();
        let mut ups = legal.filter(|mv| matches!(mv, Move::ToFoundation(_)));
        let (up, mut after) = (ups.next()?, start.clone());
        after.play(up).unwrap();
        let mut legal = after.seen().legal().into_iter();
        let flip = legal.find(|mv| matches!(mv, Move::Flip(_)))?;
        Some((start, [Move::Draw, up, flip, Move::Draw]))
    };
    let mut deals = (1..).map(|it| dealt(Game::KLONDIKE3, it));
    let (start, moves) = deals.find_map(ace_on_top).unwrap();
    let ace = &moves[1].to_string()[..2];
    let after = |text: &str, count| goal(text).headway(&start, &moves[..count]).unwrap();
    assert_eq!(after(&format!("card:{ace}:2"), 1), Headway::Open);
    assert_eq!(after(&format!("card:{ace}:2"), 4), Headway::Reached);
    assert_eq!(after(&format!("card:{ace}:1"), 4), Headway::Missed);
    assert_eq!(after("count:1:2", 4), Headway::Reached);
    for never in ["count:2:2", "rank:1:2", "turn:2", "moves:2"] {
        assert_eq!(after(never, 3), Headway::Open, "{never}");
        assert_eq!(after(never, 4), Headway::Missed, "{never}");
    }
}

#[test]
fn turning_the_waste_over_misses_a_win_in_one_pass() {
    let start = dealt(Game::KLONDIKE3, 1);
    let after = |draws| goal("passes:1").headway(&start, &vec![Move::Draw; draws]);
    assert_eq!(after(8), Ok(Headway::Open));
    assert_eq!(after(9), Ok(Headway::Missed));
}
