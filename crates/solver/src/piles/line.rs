//! Turns the plays that the search found into moves that a person would make.

use jackpeak_rules::{Card, Move, Pile, Position, Rank, piles::builds_on};

use super::{
    cards::{self, named},
    layout::{Draws, Layout, Sight},
    redeal::passes,
    script::Script,
    state::{Play, State, Target},
};

/// A line of plays, and what it starts from and must score.
pub(super) struct Spelling<'a> {
    pub(super) plays: Vec<Play>,
    pub(super) start: State,
    pub(super) layout: &'a Layout,
    pub(super) score: u8,
}

impl Spelling<'_> {
    pub(super) fn into_moves(mut self, position: &Position, sight: Sight) -> Vec<Move> {
        if self.has_passes() {
            passes::take_in_passing(&mut self.plays, self.start, self.layout);
        }
        loop {
            while self.shorten() {}
            let moves = self.spell_out(position, sight);
            // Spelling out may change the order of the plays, and so leave one idle.
            if !self.shorten() {
                return without_detours(moves, position);
            }
        }
    }

    fn has_passes(&self) -> bool {
        self.layout.draws != Draws::OnePass
    }

    /// Drops plays, and trips of a card there and back, that the score does not need and that save
    /// no more draws than they cost. Says whether there were any.
    fn shorten(&mut self) -> bool {
        let mut state = self.start;
        let mut before = Vec::with_capacity(self.plays.len());
        for &play in &self.plays {
            before.push(state);
            state.play(play, self.layout);
        }

        let mut trial = Vec::new();
        for (at, state) in before.iter().enumerate().rev() {
            let (play, rest) = (self.plays[at], &self.plays[at + 1..]);
            let again = rest.iter().position(|later| later.card == play.card);
            // A win needs each card's last play.
            if again.is_none() && self.score == cards::count(cards::DECK) {
                continue;
            }
            let (between, second, after) = match again {
                Some(again) => (&rest[..again], Some(rest[again]), &rest[again + 1..]),
                None => (rest, None, &[][..]),
            };
            // The card's next two plays become none, or the second alone at the time of either.
            let shorter = [(None, None), (second, None), (None, second)];
            let ways = if second.is_some() { 3 } else { 1 };
            let found = shorter[..ways].iter().any(|(early, late)| {
                let parts = [early.as_slice(), between, late.as_slice(), after];
                let end = parts
                    .iter()
                    .try_fold(*state, |state, part| state.after(part, self.layout));
                if end.is_none_or(|end| end.score(self.layout) < self.score) {
                    return false;
                }
                trial = parts.concat();
                let length = |plays| passes::length(plays, *state, self.layout);
                !self.has_passes() || length(&trial) <= length(&self.plays[at..])
            });
            if found {
                self.plays.truncate(at);
                self.plays.append(&mut trial);
            }
        }
        self.plays.len() < before.len()
    }

    /// Adds the draws, the flips, the choice of pile and the trades between twins.
    fn spell_out(&mut self, position: &Position, sight: Sight) -> Vec<Move> {
        let mut state = self.start;
        let mut table = Script::new(position);
        for done in 0..self.plays.len() {
            if sight == Sight::All {
                table.flip_all();
            }
            let rest = &mut self.plays[done..];
            table.bare_card_first(rest, state, self.layout);
            let card = named(rest[0].card);
            if rest[0].card & state.talon(self.layout) != 0 {
                table.draw_to(card);
            }
            match rest[0].to {
                Target::Foundation => table.send_up(card),
                Target::Tableau => table.seat(card, &rest[1..]),
            }
            state.play(rest[0], self.layout);
        }
        table.moves
    }
}

/// Where a card moves to a pile and is later traded to another, drops the first move if the card
/// can as well wait, and then any earlier move that only made room for it.
fn without_detours(mut moves: Vec<Move>, start: &Position) -> Vec<Move> {
    let length = moves.len();
    for at in (0..length).rev() {
        let Move::ToPile(card, _) = moves[at] else {
            continue;
        };
        let (before, after) = (&moves[..at], &moves[at + 1..]);
        let moves_again = |mv: &Move| matches!(mv, Move::ToPile(again, _) if *again == card);
        if moves.len() < length || after.iter().any(moves_again) {
            let mut position = start.clone();
            if before
                .iter()
                .chain(after)
                .all(|&mv| position.play(mv).is_ok())
            {
                moves.remove(at);
            }
        }
    }
    moves
}

impl Script {
    fn card_on(&self, card: Card) -> Option<Card> {
        let stacks = Pile::ALL.into_iter().map(|pile| self.seen().up(pile));
        let mut pairs = stacks.flat_map(|stack| stack.windows(2));
        pairs.find(|pair| pair[0] == card).map(|pair| pair[1])
    }

    /// Where a run of cards goes up and the first is covered, lets another go first if it can.
    /// That may uncover the first, and save a trade.
    fn bare_card_first(&self, plays: &mut [Play], state: State, layout: &Layout) {
        if self.card_on(named(plays[0].card)).is_none() {
            return;
        }
        let run = plays
            .iter()
            .take_while(|play| play.to == Target::Foundation)
            .count();
        for at in 1..run {
            let up = Move::ToFoundation(named(plays[at].card));
            if self.position.seen().check(up).is_ok() {
                plays[..=at].rotate_right(1);
                // The order sets the cut, which may bear on the later plays too.
                let affected = match (layout.draws, layout.most_turnovers) {
                    (Draws::OnePass | Draws::Ones, None) => &plays[..=at],
                    (Draws::Threes, _) | (_, Some(_)) => &plays[..],
                };
                if state.after(affected, layout).is_some() {
                    return;
                }
                plays[..=at].rotate_left(1);
            }
        }
    }

    fn send_up(&mut self, card: Card) {
        if let Some(child) = self.card_on(card) {
            self.seat(child, &[]);
        }
        self.play(Move::ToFoundation(card));
    }

    /// Of two parents, takes the one that stays longer, so that the card need not move again.
    fn seat(&mut self, card: Card, later: &[Play]) {
        let stay = |pile: Pile| match self.seen().up(pile).last() {
            Some(&parent) => builds_on(card, parent).then(|| {
                let leaves = Play::up(cards::only(parent));
                later.iter().take_while(|&&play| play != leaves).count()
            }),
            None => (card.rank() == Rank::KING && self.seen().down(pile) == 0).then_some(0),
        };
        let piles = Pile::ALL.into_iter().rev();
        let pile = piles.max_by_key(|&pile| stay(pile));
        self.play(Move::ToPile(card, pile.expect("there are seven piles")));
    }
}
