//! Vegas hints: the search's step, spelled out one real move at a time.
//!
//! A hint has no memory, and cards can go to a foundation and back for ever. Hints still never
//! loop: all the arrangements that such moves connect are searched as the same one, so they
//! agree on the step, and each hint is a move along a shortest way to it.

use std::collections::{BTreeMap, VecDeque};

use jackpeak_rules::{Card, Move, Pile, Position, Rank, Seen, vegas};

use super::Advice;
use crate::{
    engine::{
        Outlook,
        search::{Care, Search},
        vegas::{
            Act, Step, Vegas,
            tableau::{Tableau, bit_of, card_at},
        },
    },
    nets,
};

const CARE: Care = Care {
    work: 3000,
    margins: [0.06, 0.012],
};

pub(super) fn advise(seen: &Seen, table: &vegas::Seen) -> Advice {
    let advice = next_move(seen, table);
    without_detour(seen, table, &advice).unwrap_or(advice)
}

/// A card that would go up only to come straight back goes to its pile at once.
fn without_detour(seen: &Seen, table: &vegas::Seen, advice: &Advice) -> Option<Advice> {
    let Some(up @ Move::ToFoundation(card)) = advice.mv else {
        return None;
    };
    let across = to_pile(seen, card).filter(|_| is_loose(table, card))?;
    let mut position = seen.imagine(&seen.unseen())?;
    position.play(up).ok()?;
    let after = position.seen();
    (next_move(after, table_of(&position)).mv == Some(across)).then(|| Advice {
        mv: Some(across),
        reason: format!("The {} is needed in the tableau, to build on.", card.name()),
        outlook: advice.outlook,
    })
}

/// Whether a card lies on the waste, or on no other face-up card: moving it cannot be reversed.
fn is_loose(table: &vegas::Seen, card: Card) -> bool {
    loose_cards(table).any(|loose| loose == card)
}

fn loose_cards(table: &vegas::Seen) -> impl Iterator<Item = Card> {
    let bases = Pile::ALL.into_iter().filter_map(|pile| {
        let base = table.up(pile).first()?;
        (table.down(pile) > 0 || base.rank() != Rank::KING).then_some(base)
    });
    table.waste().last().into_iter().chain(bases).copied()
}

fn next_move(seen: &Seen, table: &vegas::Seen) -> Advice {
    // Moves that cannot cost anything need no search.
    if let Some(flip) = flip(seen) {
        return Advice {
            mv: Some(flip),
            reason: "Turn the card over: it costs nothing to look.".into(),
            outlook: outlook(seen, flip),
        };
    }
    if let Some(safe @ Move::ToFoundation(card)) = table.safe_move()
        && is_loose(table, card)
    {
        let (mv, reason) = act(seen, table, Act::Up(bit_of(card) as u8));
        let outlook = outlook(seen, safe);
        return Advice {
            mv,
            reason,
            outlook,
        };
    }
    let now = Vegas::new(table);
    let plan = Search::new(&nets::VEGAS).best(&fullest(now), CARE);
    let (mv, reason) = match next_shift(now.tableau, plan.first.from) {
        Some(bit) => shift(seen, table, card_at(bit), plan.first),
        None => act(seen, table, plan.first.act),
    };
    Advice {
        mv,
        reason,
        outlook: plan.outlook,
    }
}

/// The outlook after a legal move, and the flips that are due.
pub(super) fn outlook(seen: &Seen, mv: Move) -> Outlook {
    let mut search = Search::new(&nets::VEGAS);
    let mut hidden = seen.unseen();
    let imagine = |hidden: &[Card]| {
        let mut position = seen.imagine(hidden).expect("these are the unseen cards");
        let before = position.seen().unseen().len();
        position.play(mv).expect("the move is legal");
        while let Some(flip) = flip(position.seen()) {
            position.play(flip).expect("the move is legal");
        }
        (packed(&position), before - position.seen().unseen().len())
    };
    let (board, turned) = imagine(&hidden);
    if turned == 0 {
        return search.outlook(&board, 1);
    }
    // Rotating an order puts each card in each place once: exact for one card turned, and a fair
    // sample for more.
    let mut rng = fastrand::Rng::with_seed(0);
    let orders = if turned == 1 { 1 } else { 8 };
    Outlook::mean((0..orders * hidden.len()).map(|case| {
        if case % hidden.len() == 0 {
            rng.shuffle(&mut hidden);
        }
        hidden.rotate_left(1);
        (search.outlook(&imagine(&hidden).0, 0), 1)
    }))
}

fn table_of(position: &Position) -> &vegas::Seen {
    match position.seen() {
        Seen::Vegas(table) => table,
        Seen::TriPeaks(_) => unreachable!("the position was imagined from a Vegas table"),
    }
}

fn packed(position: &Position) -> Vegas {
    let mut board = Vegas::new(table_of(position));
    board.tableau.settle();
    board
}

fn flip(seen: &Seen) -> Option<Move> {
    let mut flips = Pile::ALL.into_iter().map(Move::Flip);
    flips.find(|&mv| seen.check(mv).is_ok())
}

/// The arrangements that shifting cards to and from the foundations can reach, by the cards on
/// the foundations, each with the fewest shifts that it takes.
fn arrangements(from: Tableau) -> BTreeMap<u64, (Tableau, u8)> {
    let mut found = BTreeMap::from([(from.home, (from, 0))]);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((tableau, shifts)) = queue.pop_front() {
        for bit in tableau.shiftable() {
            let next = (tableau.shifted(bit), shifts + 1);
            found.entry(next.0.home).or_insert_with(|| {
                queue.push_back(next);
                next
            });
        }
    }
    found
}

/// The board in the one arrangement that stands for them all: it has the most cards up.
fn fullest(mut board: Vegas) -> Vegas {
    let all = arrangements(board.tableau).into_values();
    let fullest = all.max_by_key(|(tableau, _)| tableau.home.count_ones());
    board.tableau = fullest.expect("the board is in some arrangement").0;
    board
}

/// The first card to shift on a shortest way between two arrangements.
fn next_shift(from: Tableau, to: Tableau) -> Option<usize> {
    if from == to {
        return None;
    }
    let away = arrangements(to);
    from.shiftable()
        .min_by_key(|&bit| away[&from.shifted(bit).home].1)
}

/// Sends a card up or takes it back, on the way to a step.
fn shift(seen: &Seen, table: &vegas::Seen, card: Card, step: Step) -> (Option<Move>, String) {
    let name = card.name();
    if card.rank().number() > table.foundation(card.suit()) {
        let reason = format!("The {name} can go up, and can come back if it is needed.");
        return send_up(seen, table, card, reason);
    }
    let purpose = match step.act {
        Act::Across(bit) => format!("make room for the {}", card_at(bit.into()).name()),
        Act::Up(bit) => format!("help the {} go up", card_at(bit.into()).name()),
        Act::Draw | Act::Stop => "let other cards go up".into(),
    };
    let reason = format!("Take the {name} back, to {purpose}.");
    (Some(across(seen, card)), reason)
}

/// Makes a step for which the tableau is ready.
fn act(seen: &Seen, table: &vegas::Seen, act: Act) -> (Option<Move>, String) {
    let (card, goes_up) = match act {
        Act::Up(bit) => (card_at(bit.into()), true),
        Act::Across(bit) => (card_at(bit.into()), false),
        Act::Draw => return (Some(Move::Draw), why_draw(table)),
        Act::Stop => return (None, "No move left is likely to gain a card.".into()),
    };
    let pile = Pile::ALL.into_iter().find(|&p| table.up(p).contains(&card));
    let effect = match (pile.map(|pile| table.down(pile)), table.waste()) {
        (Some(0), _) if goes_up => "scores, and empties a pile".into(),
        (Some(0), _) => "empties a pile for a king".into(),
        (Some(_), _) => "uncovers a face-down card".into(),
        (None, [.., under, _]) => format!("uncovers the {} in the waste", under.name()),
        (None, _) if goes_up => "scores a card".into(),
        (None, _) => "keeps it from being buried in the waste".into(),
    };
    let name = card.name();
    if goes_up {
        let reason = format!("Sending the {name} up {effect}.");
        return send_up(seen, table, card, reason);
    }
    let reason = format!("Moving the {name} {effect}.");
    (Some(across(seen, card)), reason)
}

/// Names the card that a player would be tempted to move, if there is one.
fn why_draw(table: &vegas::Seen) -> String {
    match loose_cards(table).find(|&card| table.click(card).is_some()) {
        Some(card) => format!("Draw: the {} is better left where it is.", card.name()),
        None => "No move on the table helps, so draw.".into(),
    }
}

/// Sends a card up for this reason, or first moves the cards on it to its twin.
fn send_up(seen: &Seen, table: &vegas::Seen, card: Card, reason: String) -> (Option<Move>, String) {
    let mut pairs = Pile::ALL.into_iter().flat_map(|p| table.up(p).windows(2));
    match pairs.find(|pair| pair[0] == card) {
        Some(&[_, cover]) => {
            let (cover_name, name) = (cover.name(), card.name());
            let reason = format!("Moving the {cover_name} frees the {name} to go up.");
            (Some(across(seen, cover)), reason)
        }
        _ => (Some(Move::ToFoundation(card)), reason),
    }
}

/// The move of a card to the leftmost pile that takes it.
fn to_pile(seen: &Seen, card: Card) -> Option<Move> {
    let mut moves = Pile::ALL.into_iter().map(|pile| Move::ToPile(card, pile));
    moves.find(|&mv| seen.check(mv).is_ok())
}

fn across(seen: &Seen, card: Card) -> Move {
    to_pile(seen, card).expect("the step made room for the card")
}
