//! The real table, on which a search's line is played out.

use jackpeak_rules::{Card, Move, Pile, Position, Seen, piles};

/// A position, and the moves that have led to it.
pub(super) struct Script {
    pub(super) position: Position,
    pub(super) moves: Vec<Move>,
}

impl Script {
    pub(super) fn new(start: &Position) -> Self {
        Self {
            position: start.clone(),
            moves: Vec::new(),
        }
    }

    pub(super) fn seen(&self) -> &piles::Seen {
        match self.position.seen() {
            Seen::Piles(seen) => seen,
            Seen::Peaks(_) => unreachable!("the table has seven piles"),
        }
    }

    pub(super) fn play(&mut self, mv: Move) {
        let played = self.position.play(mv);
        played.expect("the search makes only legal moves");
        self.moves.push(mv);
    }

    pub(super) fn draw_to(&mut self, card: Card) {
        while self.seen().waste().last() != Some(&card) {
            self.play(Move::Draw);
        }
    }

    pub(super) fn flip_all(&mut self) {
        for pile in Pile::ALL {
            if self.seen().up(pile).is_empty() && self.seen().down(pile) > 0 {
                self.play(Move::Flip(pile));
            }
        }
    }
}
