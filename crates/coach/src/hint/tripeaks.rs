//! TriPeaks hints.

use jackpeak_rules::{
    Move, Seen,
    tripeaks::{self, Place},
};

use super::Advice;
use crate::{
    engine::{
        Board, Outlook,
        search::{Care, Search},
        tripeaks::{Step, TriPeaks},
    },
    nets,
};

const CARE: Care = Care {
    work: 6000,
    margins: [0.08, 0.02],
};

pub(super) fn advise(seen: &Seen, table: &tripeaks::Seen) -> Advice {
    let board = TriPeaks::new(table, &seen.unseen());
    let plan = Search::new(&nets::TRIPEAKS).best(&board, CARE);
    let mv = move_of(table, plan.first);
    let moves = seen.legal().len();
    let reason = match mv {
        Some(Move::Take(card)) => {
            let card = card.name();
            match (plan.end.cards() - board.cards(), plan.end.turning()) {
                (1, _) if plan.end.result().win > 0.0 => format!("The {card} is the last card."),
                (1, 1) => format!("Taking the {card} turns a card over."),
                (1, 2) => format!("Taking the {card} turns two cards over."),
                (1, _) if moves > 2 => format!("Taking the {card} leaves the best chances."),
                (1, _) => format!("The {card} can be taken, which brings the win a card nearer."),
                (run, 0) => format!("The {card} starts a run of {run}."),
                (run, _) => format!("The {card} starts a run of {run} that turns a card over."),
            }
        }
        Some(_) if moves > 1 => "Draw: what you could take now is more use in a later run.".into(),
        Some(_) => "No card can be taken, so draw.".into(),
        None => "The stock is finished and no card can be taken.".into(),
    };
    Advice {
        mv,
        reason,
        outlook: plan.outlook,
    }
}

/// The outlook after a legal move.
pub(super) fn outlook(seen: &Seen, table: &tripeaks::Seen, mv: Move) -> Outlook {
    let now = TriPeaks::new(table, &seen.unseen());
    let mut after = now;
    now.steps(|step, next| {
        if move_of(table, step) == Some(mv) {
            after = next;
        }
    });
    Search::new(&nets::TRIPEAKS).outlook(&after, 2)
}

fn move_of(table: &tripeaks::Seen, step: Step) -> Option<Move> {
    match step {
        Step::Take(place) => match table.peaks()[usize::from(place)] {
            Place::Up(card) => Some(Move::Take(card)),
            Place::Down | Place::Gone => unreachable!("steps take only open cards"),
        },
        Step::Draw => Some(Move::Draw),
        Step::Stop => None,
    }
}
