//! Turns the steps that the search found into moves that a person would make.

use jackpeak_rules::{
    Card, Move, Pile, Position, Rank, Seen,
    vegas::{self, builds_on},
};

use super::{
    cards::{self, named},
    layout::{Layout, Sight},
    state::{State, Step, Target},
};

/// Drops every step, and every trip of a card there and back, that the score does not need.
pub(super) fn tidy(mut steps: Vec<Step>, start: State, layout: &Layout, score: u8) -> Vec<Step> {
    let scores = |mut state: State, steps: &[Step]| {
        steps.iter().all(|&step| {
            let allowed = state.allows(step, layout);
            if allowed {
                state.play(step, layout);
            }
            allowed
        }) && state.score(layout) >= score
    };
    let mut trial = Vec::new();
    loop {
        let mut state = start;
        let before: Vec<State> = (steps.iter())
            .map(|&step| {
                let before = state;
                state.play(step, layout);
                before
            })
            .collect();
        let length = steps.len();
        for at in (0..length).rev() {
            let (step, rest) = (steps[at], &steps[at + 1..]);
            let again = rest.iter().position(|later| later.card == step.card);
            let (between, after) = match again {
                Some(again) => (&rest[..again], &rest[again + 1..]),
                None => (rest, &[][..]),
            };
            let second = again.map(|again| rest[again]);
            // The card's next two steps become none, or the second alone at the time of either.
            let shorter = [(None, None), (second, None), (None, second)];
            let ways = if second.is_some() { 3 } else { 1 };
            let found = shorter[..ways].iter().any(|(early, late)| {
                trial.clear();
                trial.extend(early.iter().chain(between).chain(late).chain(after));
                scores(before[at], &trial)
            });
            if found {
                steps.truncate(at);
                steps.append(&mut trial);
            }
        }
        if steps.len() == length {
            return steps;
        }
    }
}

/// Adds the draws, the flips, the choice of pile and the trades between twins.
pub(super) fn spell_out(steps: &[Step], position: &Position, sight: Sight) -> Vec<Move> {
    let mut table = Table {
        position: position.clone(),
        moves: Vec::new(),
    };
    for (done, step) in steps.iter().enumerate() {
        let card = named(step.card);
        if sight == Sight::All {
            table.flip_all();
        }
        while table.position.stock().contains(&card) {
            table.play(Move::Draw);
        }
        match step.to {
            Target::Foundation => table.send_up(card),
            Target::Tableau => table.seat(card, &steps[done + 1..]),
        }
    }
    table.moves
}

struct Table {
    position: Position,
    moves: Vec<Move>,
}

impl Table {
    fn seen(&self) -> &vegas::Seen {
        match self.position.seen() {
            Seen::Vegas(seen) => seen,
            Seen::TriPeaks(_) => unreachable!("the game is Vegas"),
        }
    }

    fn play(&mut self, mv: Move) {
        let played = self.position.play(mv);
        played.expect("the search makes only legal moves");
        self.moves.push(mv);
    }

    fn flip_all(&mut self) {
        for pile in Pile::ALL {
            if self.seen().up(pile).is_empty() && self.seen().down(pile) > 0 {
                self.play(Move::Flip(pile));
            }
        }
    }

    fn send_up(&mut self, card: Card) {
        let stacks = Pile::ALL.into_iter().map(|pile| self.seen().up(pile));
        let on_it = stacks
            .flat_map(|stack| stack.windows(2))
            .find(|pair| pair[0] == card);
        if let Some(&[_, child]) = on_it {
            self.seat(child, &[]);
        }
        self.play(Move::ToFoundation(card));
    }

    /// Of two parents, takes the one that stays longer, so that the card need not move again.
    fn seat(&mut self, card: Card, later: &[Step]) {
        let stay = |pile: Pile| match self.seen().up(pile).last() {
            Some(&parent) => builds_on(card, parent).then(|| {
                let leaves = Step::up(cards::only(parent));
                later.iter().take_while(|&&step| step != leaves).count()
            }),
            None => (card.rank() == Rank::KING && self.seen().down(pile) == 0).then_some(0),
        };
        let piles = Pile::ALL.into_iter().rev();
        let pile = piles.max_by_key(|&pile| stay(pile));
        self.play(Move::ToPile(card, pile.expect("there are seven piles")));
    }
}
