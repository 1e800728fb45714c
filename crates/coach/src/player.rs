//! Players that see only what a person would.

use std::cmp::Reverse;

use jackpeak_rules::{Card, Move, Pile, Position, Rank, Rules, Seen, vegas};

use crate::hint::{advise, klondike::Coach};

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// Simple play: the first move on a fixed list of preferences.
    Greedy,
    /// Follows every hint.
    Coach,
}

impl Player {
    /// Plays on until this player would stop, and gives the moves made.
    pub fn play(self, position: &mut Position) -> Vec<Move> {
        match (self, position.seen().rules()) {
            (Self::Greedy, _) => play_by(position, greedy()),
            (Self::Coach, Rules::Klondike1) => play_by(position, coached::<false>()),
            (Self::Coach, Rules::Klondike3) => play_by(position, coached::<true>()),
            (Self::Coach, _) => play_by(position, |seen| advise(seen).mv),
        }
    }
}

fn play_by(position: &mut Position, mut choose: impl FnMut(&Seen) -> Option<Move>) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some(mv) = choose(position.seen()) {
        position.play(mv).expect("players choose legal moves");
        moves.push(mv);
    }
    moves
}

/// The moves of Klondike's hints, without working out the same plan for each draw.
fn coached<const THREES: bool>() -> impl FnMut(&Seen) -> Option<Move> {
    let mut coach = Coach::<THREES>::new();
    move |seen| match seen {
        Seen::Vegas(table) if !seen.is_won() => coach.next_move(seen, table).0,
        _ => None,
    }
}

/// Greedy play. In Klondike it stops after a whole pass with nothing but draws.
fn greedy() -> impl FnMut(&Seen) -> Option<Move> {
    let mut is_idle_pass = false;
    move |seen| {
        let Seen::Vegas(table) = seen else {
            return greedy_tripeaks(seen);
        };
        match greedy_vegas(seen, table)? {
            Move::Draw if table.stock() > 0 => Some(Move::Draw),
            Move::Draw if is_idle_pass => None,
            mv => {
                is_idle_pass = mv == Move::Draw;
                Some(mv)
            }
        }
    }
}

/// The kinds of Vegas move that greedy play makes, favourite first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Preference {
    Flip,
    SafeUp,
    UpUncovering,
    /// With the number of face-down cards in the pile; with none, it is emptied.
    AcrossUncovering(Reverse<u8>),
    WasteUp,
    WasteAcross,
    OtherUp,
    Draw,
}

fn greedy_vegas(seen: &Seen, table: &vegas::Seen) -> Option<Move> {
    let safe = table.safe_move();
    let on_waste = |card| table.waste().last() == Some(&card);
    let lying = |card| {
        Pile::ALL.into_iter().find_map(|pile| {
            let depth = table.up(pile).iter().position(|&up| up == card)?;
            Some((&table.up(pile)[..depth], table.down(pile)))
        })
    };
    let going_up = |card| match lying(card) {
        _ if safe == Some(Move::ToFoundation(card)) => Preference::SafeUp,
        Some(([], 1..)) => Preference::UpUncovering,
        Some(_) => Preference::OtherUp,
        None => Preference::WasteUp,
    };
    let is_wanted = |card: Card| card.rank().number() == table.foundation(card.suit()) + 1;
    // With each preference, whether the move only prepares for it by splitting a stack.
    let preference = |mv| match mv {
        Move::Flip(_) => Some((Preference::Flip, false)),
        Move::ToFoundation(card) => Some((going_up(card), false)),
        Move::ToPile(card, _) if on_waste(card) => Some((Preference::WasteAcross, false)),
        Move::ToPile(card, _) => match lying(card)? {
            ([], 0) if card.rank() == Rank::KING => None,
            ([], down) => Some((Preference::AcrossUncovering(Reverse(down)), false)),
            (&[.., under], _) => is_wanted(under).then(|| (going_up(under), true)),
        },
        Move::Draw => Some((Preference::Draw, false)),
        Move::Take(_) => None,
    };
    let ranked = (seen.legal().into_iter()).filter_map(|mv| Some((preference(mv)?, mv)));
    ranked.min_by(|a, b| a.0.cmp(&b.0)).map(|(_, mv)| mv)
}

/// The lowest, rightmost card that can be taken, else a draw.
fn greedy_tripeaks(seen: &Seen) -> Option<Move> {
    // Cards are listed in the order dealt, and of equals the last is the greatest.
    seen.legal().into_iter().max_by_key(|&mv| mv != Move::Draw)
}
