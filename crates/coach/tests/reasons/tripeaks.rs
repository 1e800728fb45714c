//! What each TriPeaks reason claims.

use jackpeak_coach::Why;
use jackpeak_rules::{
    Card, Move, Position, Seen,
    peaks::{self, PLACES, Place, covered_by, neighbours},
};

use crate::after;

fn table(position: &Position) -> &peaks::Seen {
    match position.seen() {
        Seen::Peaks(table) => table,
        Seen::Piles(_) => unreachable!(),
    }
}

fn open(position: &Position) -> Vec<Card> {
    let cards = table(position)
        .peaks()
        .into_iter()
        .filter_map(|place| match place {
            Place::Up(card) => Some(card),
            _ => None,
        });
    cards.collect()
}

fn face_down(position: &Position) -> Vec<usize> {
    (0..PLACES)
        .filter(|&place| table(position).peaks()[place] == Place::Down)
        .collect()
}

/// Every run that starts with a card and takes only cards that are face up now, and its end.
fn runs(position: &Position, first: Card) -> Vec<(Vec<Card>, Position)> {
    let (open, mut runs) = (open(position), Vec::new());
    let mut to_do = vec![(vec![first], after(position, Move::Take(first)))];
    while let Some((run, end)) = to_do.pop() {
        for &card in open
            .iter()
            .filter(|&&card| end.seen().check(Move::Take(card)).is_ok())
        {
            to_do.push(([&run[..], &[card]].concat(), after(&end, Move::Take(card))));
        }
        runs.push((run, end));
    }
    runs
}

/// The longest run with this card in it, after any draw that may come.
fn later_run(position: &Position, card: Card) -> u8 {
    let mut hidden = position.seen().unseen();
    let mut longest = 0;
    for _ in 0..hidden.len() {
        hidden.rotate_left(1);
        let drawn = after(&position.seen().imagine(&hidden).unwrap(), Move::Draw);
        for mv in drawn.seen().legal() {
            let Move::Take(first) = mv else { continue };
            for (run, _) in runs(&drawn, first)
                .iter()
                .filter(|(run, _)| run.contains(&card))
            {
                longest = longest.max(run.len());
            }
        }
    }
    longest as u8
}

fn is_over(position: &Position, card: Card, place: usize) -> bool {
    let mut covers = covered_by(place).into_iter().flatten();
    covers.any(|over| {
        table(position).peaks()[over] == Place::Up(card) || is_over(position, card, over)
    })
}

pub(crate) fn holds(now: &Position, why: Why, better: Option<Move>, worse: Option<Move>) -> bool {
    let takes = |card| better == Some(Move::Take(card));
    let both = |card, other| takes(card) && worse == Some(Move::Take(other));
    let (draws, drew) = (better == Some(Move::Draw), worse == Some(Move::Draw));
    let can_take = now.seen().legal().iter().any(|&mv| mv != Move::Draw);
    let unseen = now.seen().unseen();

    let turned_by = |end: &Position| (face_down(now).len() - face_down(end).len()) as u8;
    let turns = |card| turned_by(&after(now, Move::Take(card)));
    let longest = |card| {
        runs(now, card)
            .iter()
            .map(|(run, _)| run.len() as u8)
            .max()
            .unwrap()
    };
    let run_turns = |card| {
        runs(now, card)
            .iter()
            .map(|(_, end)| turned_by(end))
            .max()
            .unwrap()
    };
    let next_to = |card: Card, cards: &[Card]| {
        cards
            .iter()
            .filter(|other| neighbours(card.rank(), other.rank()))
            .count() as u8
    };
    let followers = |card| next_to(card, &unseen);
    let takers = |card| followers(card) + next_to(card, &open(now));
    let holds_down = |card| {
        face_down(now)
            .into_iter()
            .filter(|&place| is_over(now, card, place))
            .count() as u8
    };
    let loosened = |card| {
        let (peaks, end) = (table(now).peaks(), after(now, Move::Take(card)));
        let is_loose = |place: &usize| {
            let covers = covered_by(*place).unwrap().map(|over| peaks[over]);
            let left = covers
                .iter()
                .filter(|&&over| over != Place::Gone && over != Place::Up(card));
            matches!(left.collect::<Vec<_>>()[..], [Place::Up(_)])
        };
        face_down(&end).into_iter().filter(is_loose).count() as u8
    };
    let good_draws = |card| {
        let left: Vec<Card> = open(now).into_iter().filter(|&open| open != card).collect();
        unseen
            .iter()
            .filter(|&&drawn| next_to(drawn, &left) > 0)
            .count() as u8
    };
    // Both figures are right, and the first is the greater.
    let more = |of: &dyn Fn(Card) -> u8, (card, figure), (other, less)| {
        of(card) == figure && of(other) == less && figure > less
    };

    match why {
        Why::LastCard { card } => takes(card) && after(now, Move::Take(card)).seen().is_won(),
        Why::TakeTurnsOver { card, turned } => takes(card) && turns(card) == turned && turned > 0,
        Why::TakeBestChances { card } | Why::TakeNearerWin { card } => takes(card),
        Why::StartsRun { card, run } => takes(card) && longest(card) >= run,
        Why::StartsRunTurning { card, run } => {
            let fits = |(cards, end): &(Vec<Card>, Position)| {
                cards.len() == usize::from(run) && turned_by(end) > 0
            };
            takes(card) && runs(now, card).iter().any(fits)
        }
        Why::DrawForLaterRun => draws && can_take,
        Why::DrawNothingToTake => draws && !can_take,
        Why::NothingLeftToTake => better.is_none() && now.seen().legal().is_empty(),
        Why::StockUnseen { cards } => draws && now.stock().len() == usize::from(cards),
        Why::DrawMissesRun { card, run } => takes(card) && drew && longest(card) == run && run > 1,
        Why::DrawMissesTurn { card, turned } => {
            takes(card) && drew && turns(card) == turned && turned > 0
        }
        Why::DrawMissesCard { card } => takes(card) && drew,
        Why::LongerRun {
            card,
            run,
            other,
            other_run,
        } => both(card, other) && more(&longest, (card, run), (other, other_run)),
        Why::TurnsMore {
            card,
            turned,
            other,
            other_turned,
        } => both(card, other) && more(&turns, (card, turned), (other, other_turned)),
        Why::RunTurnsMore {
            card,
            turned,
            other,
            other_turned,
        } => both(card, other) && more(&run_turns, (card, turned), (other, other_turned)),
        Why::HarderToTake {
            card,
            ways,
            other,
            other_ways,
        } => both(card, other) && more(&takers, (other, other_ways), (card, ways)),
        Why::MoreToFollow {
            card,
            ways,
            other,
            other_ways,
        } => {
            both(card, other)
                && turns(card) > 0
                && more(&followers, (card, ways), (other, other_ways))
        }
        Why::HoldsDownMore {
            card,
            cards,
            other,
            other_cards,
        } => both(card, other) && more(&holds_down, (card, cards), (other, other_cards)),
        Why::LoosensMore {
            card,
            cards,
            other,
            other_cards,
        } => both(card, other) && more(&loosened, (card, cards), (other, other_cards)),
        Why::LeavesMoreDraws {
            card,
            ways,
            other,
            other_ways,
        } => {
            both(card, other)
                && !now.stock().is_empty()
                && more(&good_draws, (card, ways), (other, other_ways))
        }
        Why::KeepsForRun { card, run, later } => {
            draws
                && worse == Some(Move::Take(card))
                && longest(card) == run
                && later_run(now, card) == later
                && later > run
        }
        Why::CanWait { card, ways } => {
            draws
                && worse == Some(Move::Take(card))
                && run_turns(card) == 0
                && followers(card) == ways
        }
        _ => false,
    }
}

pub(crate) fn picture(table: &peaks::Seen) -> String {
    let places = table.peaks().map(|place| match place {
        Place::Up(card) => card.to_string(),
        Place::Down => "##".to_owned(),
        Place::Gone => "..".to_owned(),
    });
    let rows = [0..3, 3..9, 9..18, 18..28].map(|row| places[row].join(" "));
    format!(
        "{}\nwaste {}, stock {}",
        rows.join("\n"),
        table.waste(),
        table.stock()
    )
}
