//! What each Vegas or Klondike reason claims.

use jackpeak_coach::Why;
use jackpeak_rules::{
    Card, Game, Move, Pile, Position, Rank, Seen, Suit,
    piles::{self, builds_on},
};

use crate::after;

fn table(position: &Position) -> &piles::Seen {
    match position.seen() {
        Seen::Piles(table) => table,
        Seen::Peaks(_) => unreachable!(),
    }
}

fn moved(mv: Move) -> Option<Card> {
    match mv {
        Move::ToFoundation(card) | Move::ToPile(card, _) => Some(card),
        _ => None,
    }
}

/// The piles with no face-up card: some face-down ones, or none.
fn bare(position: &Position, is_empty: bool) -> usize {
    let table = table(position);
    let is_bare = |&pile: &Pile| table.up(pile).is_empty() && (table.down(pile) == 0) == is_empty;
    Pile::ALL.into_iter().filter(is_bare).count()
}

/// A card's pile, and the face-up cards under it.
fn place(position: &Position, card: Card) -> Option<(Pile, &[Card])> {
    Pile::ALL.into_iter().find_map(|pile| {
        let up = table(position).up(pile);
        Some((pile, &up[..up.iter().position(|&up| up == card)?]))
    })
}

fn lies_on(position: &Position, card: Card) -> Option<Card> {
    place(position, card)?.1.last().copied()
}

fn down_under(position: &Position, card: Card) -> u8 {
    match place(position, card) {
        Some((pile, [])) => table(position).down(pile),
        _ => 0,
    }
}

/// The cards of its suit that must go up before it. It is negative once the card is up.
fn wait(position: &Position, card: Card) -> i8 {
    card.rank().number() as i8 - 1 - table(position).foundation(card.suit()) as i8
}

/// Whether a card has yet to be built on another, or to go up, or as a king to reach the floor.
fn wants_home(position: &Position, card: Card) -> bool {
    let is_floored_king = card.rank() == Rank::KING
        && place(position, card).is_some()
        && down_under(position, card) == 0;
    wait(position, card) >= 0 && lies_on(position, card).is_none() && !is_floored_king
}

fn homes(position: &Position, card: Card) -> usize {
    let tops = Pile::ALL
        .into_iter()
        .filter_map(|pile| table(position).up(pile).last());
    match card.rank() {
        Rank::KING => bare(position, true),
        _ => tops.filter(|&&top| builds_on(card, top)).count(),
    }
}

fn can_move(position: &Position, card: Card) -> bool {
    position
        .seen()
        .legal()
        .into_iter()
        .any(|mv| moved(mv) == Some(card))
}

/// Whether a card can be moved after at most so many moves that turn no card.
fn can_move_within(position: &Position, card: Card, moves: u8) -> bool {
    let mut legal = position
        .seen()
        .legal()
        .into_iter()
        .filter(|&mv| moved(mv).is_some());
    can_move(position, card)
        || moves > 0 && legal.any(|mv| can_move_within(&after(position, mv), card, moves - 1))
}

/// Whether a card is on top of the waste, or draws bring it there. Two passes show all that can be.
fn draws_reach(position: &Position, card: Card) -> bool {
    let mut position = position.clone();
    (0..52).any(|_| {
        let is_on_top = table(&position).waste().last() == Some(&card);
        position.play(Move::Draw).ok();
        is_on_top
    })
}

pub(crate) fn holds(now: &Position, why: Why, better: Option<Move>, worse: Option<Move>) -> bool {
    let Some(better) = better else {
        return matches!(why, Why::NothingToGain | Why::NothingLeftToTry);
    };
    let next = after(now, better);
    advice_holds(now, why, better, &next)
        .or_else(|| {
            Some(contrast_holds(
                now,
                why,
                (better, &next),
                (worse?, &after(now, worse?)),
            ))
        })
        .unwrap_or(false)
}

/// For a reason that speaks of one move.
fn advice_holds(now: &Position, why: Why, mv: Move, next: &Position) -> Option<bool> {
    let (seen, here) = (now.seen(), table(now));
    let up = |card| mv == Move::ToFoundation(card);
    let across = |card| matches!(mv, Move::ToPile(moved, _) if moved == card);
    let back = |card| across(card) && wait(now, card) < 0;
    let draws = mv == Move::Draw;
    let uncovers = bare(next, false) > bare(now, false);
    let empties = bare(next, true) > bare(now, true);
    let on_waste = |card| here.waste().last() == Some(&card);
    let shows = |card, under| here.waste().ends_with(&[under, card]);
    let unseen_stock = now
        .stock()
        .iter()
        .filter(|card| seen.unseen().contains(card))
        .count();
    let looks = draws && unseen_stock > 0 && seen.game() != Game::Vegas;
    let to_reach = |card| draws && !on_waste(card) && unseen_stock == 0 && draws_reach(now, card);
    Some(match why {
        Why::LastCard { card } => up(card) && next.seen().is_won(),
        Why::FlipIsFree => matches!(mv, Move::Flip(_)),
        Why::NeededToBuild { card } | Why::AcrossOpensWay { card } => across(card),
        Why::UpCanComeBack { card } => up(card) && can_move(next, card),
        Why::BackToMakeRoom { card, other } | Why::BackToHelpUp { card, other } => {
            back(card) && wait(now, other) >= 0 && !seen.unseen().contains(&other)
        }
        Why::BackToLetOthersUp { card } => back(card),
        Why::UpEmptiesPile { card } => up(card) && empties,
        Why::UpUncovers { card } => up(card) && uncovers,
        Why::UpUncoversWaste { card, under } => up(card) && shows(card, under),
        Why::UpScores { card } => up(card),
        Why::AcrossEmptiesPile { card } => across(card) && empties,
        Why::AcrossUncovers { card } => across(card) && uncovers,
        Why::AcrossUncoversWaste { card, under } => across(card) && shows(card, under),
        Why::AcrossSavesCard { card } | Why::PlayWhileOnTop { card } => {
            across(card) && on_waste(card)
        }
        Why::AcrossFrees { card, under } => {
            across(card)
                && lies_on(now, card) == Some(under)
                && next.seen().check(Move::ToFoundation(under)).is_ok()
        }
        Why::DrawLeaving { card } => draws && can_move(now, card),
        Why::DrawNothingHelps => draws,
        Why::UpIsSafe { card } => up(card) && here.safe_move() == Some(mv),
        Why::LookThroughStock => looks,
        Why::LookBeforeMoving { card } => looks && can_move(now, card),
        Why::DrawKeepsOrder { card } => {
            looks && on_waste(card) && can_move(now, card) && seen.game() == Game::KLONDIKE3
        }
        Why::DrawToReach { card } => to_reach(card) && here.known_stock().contains(&card),
        Why::DrawPast { card, other } => to_reach(card) && on_waste(other) && can_move(now, other),
        Why::TurnOverToReach { card } => to_reach(card) && !here.is_last_pass(),
        Why::GivesHome { card, other } => {
            across(card) && wants_home(now, other) && homes(next, other) > homes(now, other)
        }
        Why::BringsInReach { card, other } => {
            across(card) && !draws_reach(now, other) && draws_reach(next, other)
        }
        Why::StockUnseen { cards } => draws && unseen_stock == usize::from(cards),
        _ => return None,
    })
}

/// For a reason that sets one move beside another. Each comes with the position after it.
fn contrast_holds(
    now: &Position,
    why: Why,
    (better, good): (Move, &Position),
    (worse, bad): (Move, &Position),
) -> bool {
    let (plays, played) = (
        |card| moved(better) == Some(card),
        |card| moved(worse) == Some(card),
    );
    let on_waste = |card| table(now).waste().last() == Some(&card);
    let buries = |card| worse == Move::Draw && on_waste(card) && table(bad).waste().contains(&card);
    let saves = |card| plays(card) && buries(card);
    let uncovers = |next| bare(next, false) > bare(now, false);
    let covers = |card, under| {
        let is_left_free = Pile::ALL
            .into_iter()
            .any(|pile| table(good).up(pile).last() == Some(&under));
        played(card) && lies_on(bad, card) == Some(under) && (is_left_free || wait(good, under) < 0)
    };
    let takes_home = |card, other| {
        let keeps_it = homes(good, other) > 0 || plays(other);
        played(card)
            && wants_home(now, other)
            && homes(now, other) == 1
            && homes(bad, other) == 0
            && keeps_it
    };
    let keeps_down = |card| worse == Move::ToFoundation(card) && place(good, card).is_some();
    let is_draw_three = now.seen().game() == Game::KLONDIKE3;
    let unseen = now.seen().unseen();
    match why {
        Why::DrawBuriesUp { card } => saves(card) && wait(good, card) < 0,
        Why::DrawBuriesBuild { card, under } => saves(card) && lies_on(good, card) == Some(under),
        Why::DrawBuriesKing { card } => saves(card) && bare(good, true) < bare(now, true),
        Why::DrawBuriesHome { card, other } => {
            saves(card)
                && down_under(now, other) > 0
                && !can_move(now, other)
                && can_move(good, other)
        }
        Why::DrawBuriesTwo { card, under } => {
            saves(card) && table(good).waste().last() == Some(&under) && can_move(good, under)
        }
        Why::DrawLosesReach { card } => saves(card) && !draws_reach(bad, card),
        Why::MakesWay { card, other } => {
            plays(card) && buries(other) && !can_move(now, other) && can_move_within(good, other, 2)
        }
        Why::UncoverFirst { card, other } => plays(card) && uncovers(good) && buries(other),
        Why::FlipFirst { other } => matches!(better, Move::Flip(_)) && buries(other),
        Why::UncoversInstead { card, other } => {
            plays(card) && played(other) && uncovers(good) && !uncovers(bad)
        }
        Why::DeeperPile {
            card,
            down,
            other,
            other_down,
        } => {
            let downs = (down_under(now, card), down_under(now, other));
            plays(card) && played(other) && downs == (down, other_down) && down > other_down
        }
        Why::CoversReady { card, under } => {
            covers(card, under) && now.seen().check(Move::ToFoundation(under)).is_ok()
        }
        Why::CoversSooner { card, under } => {
            covers(card, under) && wait(now, under) < wait(now, card)
        }
        Why::TakesHome { card, under, other } => {
            takes_home(card, other) && lies_on(bad, card) == Some(under)
        }
        Why::TakesSpace { card, other } => takes_home(card, other) && other.rank() == Rank::KING,
        Why::EmptiesForNothing { card, under } => {
            let kings = Suit::ALL.map(|suit| Card::new(Rank::KING, suit));
            let waits = |king: &Card| !unseen.contains(king) && wants_home(now, *king);
            covers(card, under) && bare(bad, true) > bare(now, true) && !kings.iter().any(waits)
        }
        Why::KeepsHome { card, other } => {
            keeps_down(card)
                && builds_on(other, card)
                && wants_home(now, other)
                && !unseen.contains(&other)
        }
        Why::KeepsHomeForUnseen { card, colour, rank } => {
            let fits = |other: &Card| {
                (other.colour(), other.rank()) == (colour, rank) && builds_on(*other, card)
            };
            keeps_down(card) && unseen.iter().any(fits)
        }
        Why::MayBeHome { card, other } => {
            worse == Move::ToFoundation(card)
                && draws_reach(good, card)
                && builds_on(other, card)
                && wants_home(now, other)
                && !unseen.contains(&other)
        }
        Why::ComesRound { card, under } => {
            let is_helped = |other: Card| {
                let needs_card = builds_on(other, card) && other.rank() != Rank::ACE;
                needs_card && place(now, other).is_some() && wants_home(now, other)
            };
            played(card)
                && lies_on(bad, card) == Some(under)
                && draws_reach(good, card)
                && !Card::ALL.into_iter().any(is_helped)
        }
        Why::ShiftsStock { card, other } => {
            played(card)
                && !unseen.contains(&other)
                && draws_reach(now, other)
                && !draws_reach(bad, other)
        }
        Why::ShiftsUnseen { card, cards } => {
            let hidden = now.stock().iter().filter(|card| unseen.contains(card));
            is_draw_three
                && played(card)
                && on_waste(card)
                && cards > 0
                && hidden.count() == usize::from(cards)
        }
        _ => false,
    }
}

pub(crate) fn picture(table: &piles::Seen) -> String {
    let piles = Pile::ALL.map(|pile| {
        format!(
            "{pile}:{}{:?}",
            "#".repeat(table.down(pile).into()),
            table.up(pile)
        )
    });
    format!(
        "{}\nup CDHS {:?}, waste {:?}, stock {} {:?}",
        piles.join(" "),
        Suit::ALL.map(|suit| table.foundation(suit)),
        table.waste(),
        table.stock(),
        table.known_stock(),
    )
}
