//! The Vegas search.

use super::{
    cards::{self, Cards, index},
    outlook::outlook,
    state::{Layout, Room, State, Step},
};
use crate::{
    effort::{Effort, Score, Search, Stop},
    visited::Visited,
};

/// A state, and how it was reached.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    parent: usize,
    step: Step,
}

/// A step that cannot be taken back, from one of the nodes.
#[derive(Clone, Copy)]
struct Choice {
    order: u8,
    from: usize,
    step: Step,
}

pub(super) struct Vegas<'a> {
    layout: &'a Layout,
    effort: Effort<'a>,
    score: Score,
    /// The start, then every node on or beside the line being searched.
    nodes: Vec<Node>,
    choices: Vec<Choice>,
    pub(super) best_line: Vec<Step>,
}

impl<'a> Vegas<'a> {
    pub(super) fn new(layout: &'a Layout, state: State, effort: Effort<'a>) -> Self {
        let ceiling = cards::count(outlook(&state, layout, 52));
        let (parent, step) = (0, Step::up(0));
        Self {
            layout,
            effort,
            score: Score::between(cards::count(state.foundations), ceiling),
            nodes: vec![Node {
                state,
                parent,
                step,
            }],
            choices: Vec::new(),
            best_line: Vec::new(),
        }
    }

    /// Adds the node that a step leads to.
    #[inline]
    fn push(&mut self, parent: usize, step: Step) -> usize {
        let mut state = self.nodes[parent].state;
        state.play(step, self.layout);
        self.nodes.push(Node {
            state,
            parent,
            step,
        });
        self.nodes.len() - 1
    }

    fn note_score(&mut self, mut at: usize) -> Result<(), Stop> {
        let cards = cards::count(self.nodes[at].state.foundations);
        if cards <= self.score.reached {
            return Ok(());
        }
        self.best_line.clear();
        while at != 0 {
            self.best_line.push(self.nodes[at].step);
            at = self.nodes[at].parent;
        }
        self.best_line.reverse();
        self.score.raise(cards)
    }

    fn safe_step(&self, at: usize) -> Option<Step> {
        let state = &self.nodes[at].state;
        let ready = (state.at_hand(self.layout) | state.seated) & state.room().up;
        let safe = ready & cards::safe(state.foundations);
        (safe != 0).then(|| Step::up(cards::lowest(safe)))
    }

    fn explore(&mut self, mut first: usize) -> Result<(), Stop> {
        while let Some(step) = self.safe_step(first) {
            first = self.push(first, step);
        }
        let state = self.nodes[first].state;
        if self.effort.visit(state.key, 0)? != Visited::NEVER {
            return Ok(());
        }
        self.note_score(first)?;
        let ceiling = cards::count(outlook(&state, self.layout, self.score.wanted));
        if ceiling < self.score.wanted {
            return Ok(());
        }

        let first_choice = self.choices.len();
        let unplayed = self.worth_playing(&state);
        let locked = cards::safe(state.foundations);
        let mut at = first;
        while at < self.nodes.len() {
            let Node { state, parent, .. } = self.nodes[at];
            let room = state.room();
            let mut new = (room.up | room.seat) & unplayed;
            if at != first {
                if self.safe_step(at).is_some() {
                    self.choices.truncate(first_choice);
                    return self.explore(at);
                }
                let before = self.nodes[parent].state.room();
                new &= (room.up & !before.up) | (room.seat & !before.seat);
            }
            self.offer(at, new, room);
            let ups = cards::each(state.seated & room.up).map(Step::up);
            let downs = cards::tops(state.foundations) & !locked & room.seat;
            for step in ups.chain(cards::each(downs).map(Step::seat)) {
                let foundations = state.foundations ^ step.card;
                let mut known = self.nodes[first..].iter().rev();
                if !known.any(|node| node.state.foundations == foundations) {
                    self.push(at, step);
                }
            }
            at += 1;
        }
        for at in first + 1..self.nodes.len() {
            self.effort.visit(self.nodes[at].state.key, 0)?;
            self.note_score(at)?;
        }

        self.choices[first_choice..].sort_by_key(|choice| choice.order);
        let nodes = self.nodes.len();
        for choice in first_choice..self.choices.len() {
            if ceiling < self.score.wanted {
                break;
            }
            let Choice { from, step, .. } = self.choices[choice];
            let next = self.push(from, step);
            self.explore(next)?;
            self.nodes.truncate(nodes);
        }
        self.choices.truncate(first_choice);
        Ok(())
    }

    fn worth_playing(&self, state: &State) -> Cards {
        let layout = self.layout;
        let mut stock = state.stock(layout);
        let safe = stock & cards::next(state.foundations) & cards::safe(state.foundations);
        for card in cards::each(safe) {
            stock &= !layout.talon_from[usize::from(layout.talon_place[index(card)]) + 1];
        }
        state.at_hand(layout) | stock
    }

    fn offer(&mut self, from: usize, cards: Cards, room: Room) {
        let roots = self.nodes[from].state.roots;
        for card in cards::each(cards) {
            let step = if card & room.up != 0 {
                Step::up(card)
            } else {
                Step::seat(card)
            };
            let order = if card & roots != 0 {
                let depth = self.layout.depth[index(card)];
                if depth == 0 && card & cards::KINGS & !room.up != 0 {
                    continue;
                }
                7 - depth
            } else {
                8 + self.layout.talon_place[index(card)]
            };
            self.choices.push(Choice { order, from, step });
        }
    }
}

impl Search for Vegas<'_> {
    fn score(&mut self) -> &mut Score {
        &mut self.score
    }

    fn pass(&mut self) -> Result<(), Stop> {
        self.effort.forget_visits();
        self.nodes.truncate(1);
        self.explore(0)
    }
}
