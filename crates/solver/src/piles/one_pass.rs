//! The search with one pass, over the circles of a [`Tree`].

use jackpeak_rules::Goal;

use super::{
    cards::{self, Cards, index},
    layout::Layout,
    outlook,
    state::{Openings, Play, State},
    tree::{Choice, Node, Tree},
};
use crate::{
    effort::{Bounds, Effort, Found, Stop},
    visited::Visited,
};

pub(super) fn run(layout: &Layout, start: State, goal: Goal, effort: Effort) -> Found<Play> {
    let mut search = Search {
        layout,
        effort,
        bounds: Bounds {
            reached: start.score(layout),
            ceiling: outlook::ceiling(&start, layout, Openings::NONE),
        },
        wanted: 0,
        tree: Tree::new(layout, start),
        best_line: Vec::new(),
    };
    // However the search stops, the bounds hold all that it found out.
    let _ = search.settle(goal);
    Found {
        bounds: search.bounds,
        line: search.best_line,
        work: search.effort.spent(),
    }
}

struct Search<'a> {
    layout: &'a Layout,
    effort: Effort<'a>,
    bounds: Bounds,
    /// Only lines that score at least this many are looked for.
    wanted: u8,
    tree: Tree<'a>,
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
            Goal::Win | Goal::Shortest | Goal::Points | Goal::WinAnd(_) => Ok(()),
            Goal::Best => self.look_for(self.bounds.reached + 1),
        }
    }

    fn look_for(&mut self, cards: u8) -> Result<(), Stop> {
        if self.bounds.is_exact() {
            return Err(Stop::Settled);
        }
        self.wanted = cards;
        self.effort.forget_visits();
        self.tree.nodes.truncate(1);
        self.explore(0)?;
        self.bounds.ceiling = self.wanted - 1;
        Ok(())
    }

    /// Searches on from the node at `first`, and leaves more nodes for the caller to drop.
    fn explore(&mut self, mut first: usize) -> Result<(), Stop> {
        let layout = self.layout;
        // A safe card goes up at once, unless that would bury another in the waste.
        let safe_step = |node: &Node| node.safe_step(node.state.at_hand(layout));
        while let Some(play) = safe_step(&self.tree.nodes[first]) {
            if play.card & self.tree.nodes[first].asleep != 0 {
                return Ok(());
            }
            first = self.tree.push(first, play, 0);
        }
        let node = self.tree.nodes[first];
        if self.effort.visit(node.state.key, 0)? != Visited::NEVER {
            return Ok(());
        }
        self.note_score(first)?;
        let ceiling = outlook::ceiling(&node.state, self.layout, node.openings.only(node.asleep));
        if ceiling < self.wanted {
            return Ok(());
        }
        // The whole circle is worth the same, so a safe play from any part of it loses nothing.
        if let Some(with_safe_step) = self
            .tree
            .list_circle(first, |node| safe_step(node).is_some())
        {
            return self.explore(with_safe_step);
        }
        let (end, first_choice) = (self.tree.nodes.len(), self.tree.choices.len());
        for at in first + 1..end {
            self.effort.visit(self.tree.nodes[at].state.key, 0)?;
            self.note_score(at)?;
        }

        self.tree
            .list_choices(first, self.worth_playing(&node.state), 0);
        self.tree.choices[first_choice..]
            .sort_by_key(|choice| layout.order[index(choice.play.card)]);
        let mut tried = 0;
        for choice in first_choice..self.tree.choices.len() {
            if ceiling < self.wanted {
                break;
            }
            let Choice { from, play } = self.tree.choices[choice];
            let next = self.tree.push(from, play, tried);
            self.explore(next)?;
            self.tree.nodes.truncate(end);
            tried |= play.card;
        }
        self.tree.choices.truncate(first_choice);
        Ok(())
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

    fn note_score(&mut self, at: usize) -> Result<(), Stop> {
        let cards = self.tree.nodes[at].state.score(self.layout);
        if cards <= self.bounds.reached {
            return Ok(());
        }
        self.tree.trace(at, &mut self.best_line);
        self.wanted = self.wanted.max(cards + 1);
        self.bounds.raise(cards)
    }
}
