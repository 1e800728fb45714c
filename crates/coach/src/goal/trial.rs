//! A game played on in the coach's head, with the unknown cards shuffled.

use jackpeak_rules::{
    Aim, Challenge, Headway, Move, Position, Seen,
    described::{Progress, Table},
};

use crate::hint::described::shuffled;

#[derive(Clone)]
pub(super) struct Trial {
    pub(super) position: Position,
    /// What is left of the goal, with its moves counted from the trial's start.
    pub(super) challenge: Challenge,
    headway: Headway,
    pub(super) move_count: u32,
}

impl Trial {
    pub(super) fn new(table: &Table, aim: Aim, progress: &Progress, seed: u64) -> Self {
        let position = progress.imagine(table, shuffled(seed));
        let position = position.expect("its face-up cards are named");
        let left = match aim {
            Aim::Best(_) => Some(Challenge::JustWin {}),
            Aim::Meet(challenge) => progress.left_of(challenge, position.seen()),
        };
        Self {
            position,
            challenge: left.unwrap_or(Challenge::JustWin {}),
            headway: left.map_or(Headway::Missed, |_| Headway::Open),
            move_count: 0,
        }
    }

    /// Makes these moves, and then those of a player who is told what is still to be done, for as
    /// long as the goal can be met.
    pub(super) fn played(
        mut self,
        first: &[Move],
        mut choose: impl FnMut(&Seen, Challenge) -> Option<Move>,
    ) -> Self {
        first.iter().for_each(|&mv| self.play(mv));
        while self.headway != Headway::Missed && !self.position.seen().is_won() {
            let left = match self.headway {
                Headway::Open => self.challenge,
                Headway::Reached | Headway::Missed => Challenge::JustWin {},
            };
            match choose(self.position.seen(), left) {
                Some(mv) => self.play(mv),
                None => break,
            }
        }
        self
    }

    pub(super) fn is_met(&self) -> bool {
        self.headway == Headway::Reached && self.position.seen().is_won()
    }

    fn play(&mut self, mv: Move) {
        self.position.play(mv).expect("the move names seen cards");
        self.move_count += u32::from(mv.counts());
        if self.headway == Headway::Open {
            self.headway = (self.challenge).headway_at(self.position.seen(), self.move_count);
        }
    }
}
