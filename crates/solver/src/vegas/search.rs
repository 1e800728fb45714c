//! The Vegas search: depth first over the plays that cannot be taken back.
//!
//! **Circles.** A seated card can go up and come down again, so the states that such plays join are
//! worth the same. They form a *circle*, which is listed whole and searched as one position. Every
//! other play releases a card from where it was dealt, so the search is never more than 52 deep.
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
    state::{Openings, Play, State},
};
use crate::{
    Goal,
    effort::{Bounds, Effort, Stop},
    visited::Visited,
};

/// The bounds, and the plays that reach the lower one.
pub(super) fn run(
    layout: &Layout,
    start: State,
    goal: Goal,
    effort: Effort,
) -> (Bounds, Vec<Play>) {
    let mut search = Search {
        layout,
        effort,
        bounds: Bounds {
            reached: start.score(layout),
            ceiling: outlook::ceiling(&start, layout, Openings::NONE),
        },
        wanted: 0,
        nodes: vec![Node {
            state: start,
            openings: start.openings(),
            asleep: 0,
            parent: 0,
            play: Play::up(0),
        }],
        choices: Vec::new(),
        best_line: Vec::new(),
    };
    // However the search stops, the bounds hold all that it found out.
    let _ = search.settle(goal);
    (search.bounds, search.best_line)
}

/// A state, and how it was reached.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    openings: Openings,
    asleep: Cards,
    parent: usize,
    play: Play,
}

/// A play that releases a card, from one of the nodes.
#[derive(Clone, Copy)]
struct Choice {
    from: usize,
    play: Play,
}

struct Search<'a> {
    layout: &'a Layout,
    effort: Effort<'a>,
    bounds: Bounds,
    /// Only lines that score at least this many are looked for.
    wanted: u8,
    /// The start, then the circles along the line being searched.
    nodes: Vec<Node>,
    /// The choices of those circles.
    choices: Vec<Choice>,
    best_line: Vec<Play>,
}

impl Search<'_> {
    /// Looks for a win first, since wanting every card prunes hardest, and then for the best line.
    fn settle(&mut self, goal: Goal) -> Result<(), Stop> {
        let all_cards = cards::count(cards::DECK);
        if self.bounds.ceiling == all_cards {
            self.look_for(all_cards)?;
        }
        match goal {
            Goal::Win => Ok(()),
            Goal::Best => self.look_for(self.bounds.reached + 1),
        }
    }

    fn look_for(&mut self, cards: u8) -> Result<(), Stop> {
        if self.bounds.is_exact() {
            return Err(Stop::Settled);
        }
        self.wanted = cards;
        self.effort.forget_visits();
        self.nodes.truncate(1);
        self.explore(0)?;
        self.bounds.ceiling = self.wanted - 1;
        Ok(())
    }

    /// Searches on from the node at `first`, and leaves more nodes for the caller to drop.
    fn explore(&mut self, mut first: usize) -> Result<(), Stop> {
        while let Some(play) = self.safe_step(first) {
            if play.card & self.nodes[first].asleep != 0 {
                return Ok(());
            }
            first = self.push(first, play, 0);
        }
        let node = self.nodes[first];
        if self.effort.visit(node.state.key, 0)? != Visited::NEVER {
            return Ok(());
        }
        self.note_score(first)?;
        let ceiling = outlook::ceiling(&node.state, self.layout, node.openings.only(node.asleep));
        if ceiling < self.wanted {
            return Ok(());
        }
        // The whole circle is worth the same, so a safe play from any part of it loses nothing.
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
            let Choice { from, play } = self.choices[choice];
            let next = self.push(from, play, tried);
            self.explore(next)?;
            self.nodes.truncate(end);
            tried |= play.card;
        }
        self.choices.truncate(first_choice);
        Ok(())
    }

    /// Adds the node that a play leads to. The `tried` cards fall asleep in it.
    #[inline]
    fn push(&mut self, parent: usize, play: Play, tried: Cards) -> usize {
        let before = &self.nodes[parent];
        let mut state = before.state;
        state.play(play, self.layout);
        let openings = state.openings();
        // A sleeper wakes if its opening is gone even for the moment before a card is turned.
        let turned = state.roots & !before.state.roots;
        let kept = match turned {
            0 => openings,
            _ => state.openings_without(turned),
        };
        let stays = before.openings.up & kept.up | before.openings.seat & kept.seat;
        self.nodes.push(Node {
            state,
            openings,
            asleep: (before.asleep | tried) & stays & !play.card,
            parent,
            play,
        });
        self.nodes.len() - 1
    }

    /// A [safe](cards::safe) card that can go up without burying another in the waste.
    #[inline]
    fn safe_step(&self, at: usize) -> Option<Play> {
        let Node {
            state, openings, ..
        } = &self.nodes[at];
        let ready = (state.at_hand(self.layout) | state.seated) & openings.up;
        let safe = ready & cards::safe(state.foundations);
        (safe != 0).then(|| Play::up(cards::lowest(safe)))
    }

    /// Adds the rest of the circle of the last node, nearest first, until one has a safe play.
    fn list_circle(&mut self, first: usize) -> Option<usize> {
        let mut at = first;
        while let Some(&Node {
            state, openings, ..
        }) = self.nodes.get(at)
        {
            let downs = cards::tops(state.foundations) & !cards::safe(state.foundations);
            for card in cards::each(state.seated & openings.up | downs & openings.seat) {
                let mut listed = self.nodes[first..].iter().rev();
                if listed.any(|node| node.state.foundations == state.foundations ^ card) {
                    continue;
                }
                let next = self.push(at, openings.play(card), 0);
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
            // a play that is possible from two neighbouring nodes.
            let before = match from == first {
                true => Openings::NONE,
                false => self.nodes[node.parent].openings,
            };
            // A king on the floor of its pile gains nothing from another pile.
            let seat = node.openings.seat & !(layout.floor & KINGS);
            let new = node.openings.up & !before.up | seat & !before.seat;
            for card in cards::each(new & unplayed & !node.asleep) {
                let play = node.openings.play(card);
                self.choices.push(Choice { from, play });
            }
        }
        self.choices[first_choice..].sort_by_key(|choice| layout.order[index(choice.play.card)]);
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
        if cards <= self.bounds.reached {
            return Ok(());
        }
        self.best_line.clear();
        while at != 0 {
            self.best_line.push(self.nodes[at].play);
            at = self.nodes[at].parent;
        }
        self.best_line.reverse();
        self.wanted = self.wanted.max(cards + 1);
        self.bounds.raise(cards)
    }
}
