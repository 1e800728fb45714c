//! Vegas hints: the search's step, spelled out one real move at a time.
//!
//! A hint has no memory, and cards can go to a foundation and back for ever. Hints still never
//! loop: all the arrangements that such moves connect are searched as the same one, so they
//! agree on the step, and each hint is a move along a shortest way to it.

use jackpeak_rules::{Card, Move, Position, Seen, piles};

use super::board::{Act, Vegas};
use crate::{
    engine::{
        Outlook,
        search::{Allowance, Search},
    },
    games::{
        coach::Advice,
        network::{Network, network},
        piles::{
            arrangements::fullest,
            moves::{act, flip, is_loose, shuffle, table_of, to_pile, towards},
            sure_steps::sure_step,
            tableau::bit_of,
        },
    },
    why::Why,
};

pub(super) static NETWORK: Network = network!(Vegas, "vegas.bin");

const ALLOWANCE: Allowance = Allowance {
    work: 3000,
    margins: [0.06, 0.012],
};

pub(super) fn advise(seen: &Seen, table: &piles::Seen) -> Advice {
    let advice = next_move(seen, table);
    without_detour(seen, table, &advice).unwrap_or(advice)
}

/// A card that would go up only to come straight back goes to its pile at once.
fn without_detour(seen: &Seen, table: &piles::Seen, advice: &Advice) -> Option<Advice> {
    let Some(up @ Move::ToFoundation(card)) = advice.mv else {
        return None;
    };
    let across = to_pile(seen, card).filter(|_| is_loose(table, card))?;
    let mut position = seen.guess();
    position.play(up).ok()?;
    let after = position.seen();
    (next_move(after, table_of(position.seen())).mv == Some(across))
        .then(|| Advice::new(Some(across), Why::NeededToBuild { card }, advice.outlook))
}

fn next_move(seen: &Seen, table: &piles::Seen) -> Advice {
    // Moves that cannot cost anything need no search.
    if let Some(flip) = flip(seen) {
        return Advice::new(Some(flip), Why::FlipIsFree, outlook(seen, flip));
    }
    if let Some(safe @ Move::ToFoundation(card)) = table.safe_move()
        && is_loose(table, card)
    {
        let (mv, cause) = act(seen, table, Act::Up(bit_of(card) as u8));
        return Advice::new(mv, cause, outlook(seen, safe));
    }
    let [now, board] = boards(table);
    let mut search = Search::new(NETWORK.get());
    let plan = search.best(&board, ALLOWANCE);
    let step = match plan.wins() {
        true => plan.first,
        false => sure_step(seen, plan.first, || search.first_steps(&board)),
    };
    let (mv, cause) = towards(seen, table, now.tableau, step);
    Advice::new(mv, cause, plan.outlook)
}

/// The network's own choice.
pub(super) fn hasty(seen: &Seen) -> Option<Move> {
    flip(seen).or_else(|| {
        let [now, board] = boards(table_of(seen));
        let plan = Search::new(NETWORK.get()).best(&board, Allowance::NONE);
        towards(seen, table_of(seen), now.tableau, plan.first).0
    })
}

/// The table as it is, and as it is searched.
fn boards(table: &piles::Seen) -> [Vegas; 2] {
    let now = Vegas::new(table);
    let mut board = now;
    board.tableau = fullest(now.tableau);
    [now, board]
}

/// The outlook after a legal move, and the flips that are due.
pub(super) fn outlook(seen: &Seen, mv: Move) -> Outlook {
    let mut search = Search::new(NETWORK.get());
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
            shuffle(&mut hidden, &mut rng);
        }
        hidden.rotate_left(1);
        (search.outlook(&imagine(&hidden).0, 0), 1)
    }))
}

fn packed(position: &Position) -> Vegas {
    let mut board = Vegas::new(table_of(position.seen()));
    board.tableau.settle();
    board
}
