//! The Vegas search: depth first over the steps that cannot be taken back.
//!
//! **Circles.** A seated card can go up and come down again, so the states that such steps join are
//! worth the same. They form a *circle*, which is listed whole and searched as one position. Every
//! other step releases a card from where it was dealt, so the search is never more than 52 deep.
//!
//! **Sleep.** Once a card's release has been searched and found wanting, the card *sleeps* in the
//! choices that follow, for as long as that same move stays possible. A line that moves it while it
//! sleeps, or that ends with it asleep, could have begun with that move, and so is no better than
//! what was searched. Nothing is skipped that could reach the score wanted, so a state that is
//! finished falls short whatever slept in it, and the table need not record what did.

use super::{
    cards::{self, Cards, KINGS, index},
    layout::Layout,
    outlook,
    state::{Room, State, Step},
};
use crate::{
    Goal,
    effort::{Effort, Score, Stop},
    visited::Visited,
};

/// The score, and the steps that reach it.
pub(super) fn run(layout: &Layout, start: State, goal: Goal, effort: Effort) -> (Score, Vec<Step>) {
    let mut search = Search {
        layout,
        effort,
        score: Score {
            reached: start.score(layout),
            ceiling: outlook::ceiling(&start, layout, Room::NONE),
        },
        wanted: 0,
        nodes: vec![Node {
            state: start,
            room: start.room(),
            asleep: 0,
            parent: 0,
            step: Step::up(0),
        }],
        choices: Vec::new(),
        best_line: Vec::new(),
    };
    // However the search stops, the score holds all that it found out.
    let _ = search.settle(goal);
    (search.score, search.best_line)
}

/// A state, and how it was reached.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    room: Room,
    asleep: Cards,
    parent: usize,
    step: Step,
}

/// A step that releases a card, from one of the nodes.
#[derive(Clone, Copy)]
struct Choice {
    from: usize,
    step: Step,
}

struct Search<'a> {
    layout: &'a Layout,
    effort: Effort<'a>,
    score: Score,
    /// Only lines that score at least this many are looked for.
    wanted: u8,
    /// The start, then the circles along the line being searched.
    nodes: Vec<Node>,
    /// The choices of those circles.
    choices: Vec<Choice>,
    best_line: Vec<Step>,
}

impl Search<'_> {
    /// Looks for a win first, since wanting every card prunes hardest, and then for the best line.
    fn settle(&mut self, goal: Goal) -> Result<(), Stop> {
        let all_cards = cards::count(cards::DECK);
        if self.score.ceiling == all_cards {
            self.look_for(all_cards)?;
        }
        match goal {
            Goal::Win => Ok(()),
            Goal::Best => self.look_for(self.score.reached + 1),
        }
    }

    fn look_for(&mut self, cards: u8) -> Result<(), Stop> {
        if self.score.is_exact() {
            return Err(Stop::Settled);
        }
        self.wanted = cards;
        self.effort.forget_visits();
        self.nodes.truncate(1);
        self.explore(0)?;
        self.score.ceiling = self.wanted - 1;
        Ok(())
    }

    /// Searches on from the node at `first`, and leaves more nodes for the caller to drop.
    fn explore(&mut self, mut first: usize) -> Result<(), Stop> {
        while let Some(step) = self.safe_step(first) {
            if step.card & self.nodes[first].asleep != 0 {
                return Ok(());
            }
            first = self.push(first, step, 0);
        }
        let node = self.nodes[first];
        if self.effort.visit(node.state.key, 0)? != Visited::NEVER {
            return Ok(());
        }
        self.note_score(first)?;
        let ceiling = outlook::ceiling(&node.state, self.layout, node.room.only(node.asleep));
        if ceiling < self.wanted {
            return Ok(());
        }
        // The whole circle is worth the same, so a safe step from any part of it loses nothing.
        if let Some(with_safe_step) = self.list_circle(first) {
            return self.explore(with_safe_step);
        }
        let (end, first_choice) = (self.nodes.len(), self.choices.len());
        for at in first + 1..end {
            self.effort.visit(self.nodes[at].state.key, 0)?;
            self.note_score(at)?;
        }

        self.list_choices(first);
        let mut tried = 0;
        for choice in first_choice..self.choices.len() {
            if ceiling < self.wanted {
                break;
            }
            let Choice { from, step } = self.choices[choice];
            let next = self.push(from, step, tried);
            self.explore(next)?;
            self.nodes.truncate(end);
            tried |= step.card;
        }
        self.choices.truncate(first_choice);
        Ok(())
    }

    /// Adds the node that a step leads to. The `tried` cards fall asleep in it.
    #[inline]
    fn push(&mut self, parent: usize, step: Step, tried: Cards) -> usize {
        let before = &self.nodes[parent];
        let mut state = before.state;
        state.play(step, self.layout);
        let room = state.room();
        // A sleeper wakes if its room is gone even for the moment before a card is turned.
        let turned = state.roots & !before.state.roots;
        let kept = match turned {
            0 => room,
            _ => state.room_without(turned),
        };
        let stays = before.room.up & kept.up | before.room.seat & kept.seat;
        self.nodes.push(Node {
            state,
            room,
            asleep: (before.asleep | tried) & stays & !step.card,
            parent,
            step,
        });
        self.nodes.len() - 1
    }

    /// A [safe](cards::safe) card that can go up without burying another in the waste.
    #[inline]
    fn safe_step(&self, at: usize) -> Option<Step> {
        let Node { state, room, .. } = &self.nodes[at];
        let ready = (state.at_hand(self.layout) | state.seated) & room.up;
        let safe = ready & cards::safe(state.foundations);
        (safe != 0).then(|| Step::up(cards::lowest(safe)))
    }

    /// Adds the rest of the circle of the last node, nearest first, until one has a safe step.
    fn list_circle(&mut self, first: usize) -> Option<usize> {
        let mut at = first;
        while let Some(&Node { state, room, .. }) = self.nodes.get(at) {
            let downs = cards::tops(state.foundations) & !cards::safe(state.foundations);
            for card in cards::each(state.seated & room.up | downs & room.seat) {
                let mut listed = self.nodes[first..].iter().rev();
                if listed.any(|node| node.state.foundations == state.foundations ^ card) {
                    continue;
                }
                let next = self.push(at, room.step(card), 0);
                if self.safe_step(next).is_some() {
                    return Some(next);
                }
            }
            at += 1;
        }
        None
    }

    /// Adds the choices of the circle that begins at `first`, in the order to try them.
    fn list_choices(&mut self, first: usize) {
        let layout = self.layout;
        let first_choice = self.choices.len();
        let unplayed = self.worth_playing(&self.nodes[first].state);
        for (from, node) in self.nodes.iter().enumerate().skip(first) {
            // A card that can go both up and to a seat reaches the same circle either way, as does
            // a step that is possible from two neighbouring nodes.
            let before = match from == first {
                true => Room::NONE,
                false => self.nodes[node.parent].room,
            };
            // A king on the floor of its pile gains nothing from another pile.
            let seat = node.room.seat & !(layout.floor & KINGS);
            let new = node.room.up & !before.up | seat & !before.seat;
            for card in cards::each(new & unplayed & !node.asleep) {
                let step = node.room.step(card);
                self.choices.push(Choice { from, step });
            }
        }
        self.choices[first_choice..].sort_by_key(|choice| layout.order[index(choice.step.card)]);
    }

    /// The unreleased cards within reach, but for those beyond a safe card in the stock: a line that
    /// draws past that card does as well by sending it up on the way.
    fn worth_playing(&self, state: &State) -> Cards {
        let stock = state.stock(self.layout);
        let safe = stock & cards::next(state.foundations) & cards::safe(state.foundations);
        let beyond = match self.layout.first_place(safe) {
            Some(place) => self.layout.talon_from[usize::from(place) + 1],
            None => 0,
        };
        state.at_hand(self.layout) | stock & !beyond
    }

    fn note_score(&mut self, mut at: usize) -> Result<(), Stop> {
        let cards = self.nodes[at].state.score(self.layout);
        if cards <= self.score.reached {
            return Ok(());
        }
        self.best_line.clear();
        while at != 0 {
            self.best_line.push(self.nodes[at].step);
            at = self.nodes[at].parent;
        }
        self.best_line.reverse();
        self.wanted = self.wanted.max(cards + 1);
        self.score.raise(cards)
    }
}
