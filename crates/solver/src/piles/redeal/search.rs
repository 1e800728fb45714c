//! The Klondike search, over the circles of a [`Tree`], in [spells](super::spell).
//!
//! **Trials.** Every line of draw three, and every line under a pass limit, is a line of draw one
//! with no limit, which is far quicker to search. So a state that is proving costly is tried as
//! that game, and dropped if it fails even so.

use jackpeak_rules::Goal;

use super::{
    failures::Standing,
    limited::Limited,
    spell::Spell,
    talon::Talon,
    unlimited::{InOnes, InThrees},
};
use crate::{
    effort::{Bounds, Effort, Found, Stop},
    piles::{
        cards::{self, Cards, DECK},
        layout::{Draws, Layout},
        state::{Play, State},
        tree::{Choice, Node, Tree},
    },
};

pub(in crate::piles) fn run(
    layout: &Layout,
    start: State,
    goal: Goal,
    effort: Effort,
) -> Found<Play> {
    let mut search = Search {
        layout,
        effort,
        bounds: Bounds {
            reached: start.score(layout),
            ceiling: cards::count(DECK),
        },
        wanted: 0,
        tree: Tree::new(layout, start),
        best_line: Vec::new(),
        spell: Spell::first(layout),
        until: 0,
        trial_won_at: 0,
    };
    // However the search stops, the bounds hold all that it found out.
    let _ = search.settle(goal);
    Found {
        bounds: search.bounds,
        line: search.best_line,
        work: search.effort.spent(),
    }
}

/// Why a state is left unfinished.
enum Halt {
    /// The whole search ends.
    Stop(Stop),
    /// The spell is over, or a trial has reached the score wanted.
    Unproved,
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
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
    spell: Spell,
    /// The work spent at which the spell ends.
    until: u64,
    /// The work spent when a trial last reached the score now wanted, or 0.
    trial_won_at: u64,
}

impl Search<'_> {
    /// Looks for a win first, since wanting every card prunes hardest, and then for the best line.
    fn settle(&mut self, goal: Goal) -> Result<(), Stop> {
        self.look_for(cards::count(DECK))?;
        match goal {
            Goal::Win | Goal::Shortest | Goal::Points | Goal::WinAnd(_) => Ok(()),
            Goal::Best => self.look_for(self.bounds.reached + 1),
        }
    }

    fn look_for(&mut self, cards: u8) -> Result<(), Stop> {
        if self.bounds.is_exact() {
            return Err(Stop::Settled);
        }
        (self.wanted, self.trial_won_at) = (cards, 0);
        self.effort.forget_visits();
        self.spell = Spell::first(self.layout);
        while !self.fails_in_this_spell()? {
            self.spell = self.spell.next(self.layout);
        }
        self.bounds.ceiling = self.wanted - 1;
        Ok(())
    }

    fn fails_in_this_spell(&mut self) -> Result<bool, Stop> {
        match (self.layout.draws, self.layout.most_turnovers) {
            (Draws::Threes, None) => self.start_fails::<InThrees>(),
            (Draws::Threes, Some(_)) => self.start_fails::<Limited<3>>(),
            (Draws::OnePass | Draws::Ones, None) => self.start_fails::<InOnes>(),
            (Draws::OnePass | Draws::Ones, Some(_)) => self.start_fails::<Limited<1>>(),
        }
    }

    fn start_fails<T: Talon>(&mut self) -> Result<bool, Stop> {
        let work = self.spell.work;
        if let Some(trials) = T::TRIALS
            && (trials.are_eager || self.effort.spent() > trials.costly && self.trial_won_at == 0)
            && self.fails::<InOnes>(0, trials.share * work / 2)?
        {
            return Ok(true);
        }
        self.fails::<T>(0, work)
    }

    /// Whether a node's state is proved to fall short within this much work.
    fn fails<T: Talon>(&mut self, at: usize, work: u64) -> Result<bool, Stop> {
        let (nodes, choices) = (self.tree.nodes.len(), self.tree.choices.len());
        let (began, until) = (self.effort.spent(), self.until);
        self.until = began + work;
        // A card that sleeps in the real game has not failed in a trial.
        let mut node = self.tree.nodes[at];
        node.asleep = 0;
        self.tree.nodes.push(node);
        let result = self.explore::<T>(nodes);
        self.tree.nodes.truncate(nodes);
        self.tree.choices.truncate(choices);
        self.until = until + (self.effort.spent() - began);
        match result {
            Ok(()) => Ok(true),
            Err(Halt::Unproved) => Ok(false),
            Err(Halt::Stop(stop)) => Err(stop),
        }
    }

    /// Searches on from the node at `first`, and leaves more nodes for the caller to drop.
    fn explore<T: Talon>(&mut self, mut first: usize) -> Result<(), Halt> {
        let layout = self.layout;
        while let Some(play) = T::safe_step(&self.tree.nodes[first], layout) {
            if play.card & self.tree.nodes[first].asleep != 0 {
                return Ok(());
            }
            first = self.push::<T>(first, play, 0);
        }
        self.effort.spend()?;
        if self.effort.spent() > self.until {
            return Err(Halt::Unproved);
        }
        let Node {
            state,
            openings,
            asleep,
            ..
        } = self.tree.nodes[first];
        let standing = T::standing(&state, layout);
        if standing.has_failed(state.key, &self.effort) {
            return Ok(());
        }
        self.note_score::<T>(first)?;
        let ceiling = T::ceiling(&state, layout, openings.only(asleep));
        let mut end = first + 1;
        if ceiling >= self.wanted {
            let has_safe_step = |node: &Node| T::safe_step(node, layout).is_some();
            // The whole circle is worth the same, so a safe play from any part of it loses nothing.
            if let Some(with_safe_step) = self.tree.list_circle(first, has_safe_step) {
                self.explore::<T>(with_safe_step)?;
            } else {
                end = self.tree.nodes.len();
                self.try_choices::<T>(first, ceiling)?;
            }
        }
        for node in &self.tree.nodes[first..end] {
            standing.fails(node.state.key, &mut self.effort)?;
        }
        Ok(())
    }

    /// Searches each choice of the last circle, which begins at `first`.
    fn try_choices<T: Talon>(&mut self, first: usize, ceiling: u8) -> Result<(), Halt> {
        let (end, first_choice) = (self.tree.nodes.len(), self.tree.choices.len());
        for at in first + 1..end {
            self.effort.spend()?;
            self.note_score::<T>(at)?;
        }
        self.list_choices::<T>(first);
        let began = self.effort.spent();
        let (mut tried, mut had_trial) = (0, false);
        for choice in first_choice..self.tree.choices.len() {
            if ceiling < self.wanted {
                break;
            }
            let cost = self.effort.spent() - began;
            if let Some(trials) = T::TRIALS
                && !had_trial
                && cost > trials.costly
                && (trials.are_eager || self.trial_won_at <= began)
            {
                had_trial = true;
                if self.fails::<InOnes>(first, trials.share * cost)? {
                    break;
                }
            }
            let Choice { from, play } = self.tree.choices[choice];
            let next = self.push::<T>(from, play, tried);
            self.explore::<T>(next)?;
            self.tree.nodes.truncate(end);
            tried |= play.card;
        }
        self.tree.choices.truncate(first_choice);
        Ok(())
    }

    /// Adds the choices of the last circle, in the order to try them.
    fn list_choices<T: Talon>(&mut self, first: usize) {
        let (layout, state) = (self.layout, self.tree.nodes[first].state);
        let from_talon = T::worth_taking(&self.tree.nodes[first..], layout, self.wanted);
        let first_choice = self.tree.choices.len();
        let awake = T::awake_when_reached(&state, layout);
        self.tree
            .list_choices(first, state.roots | from_talon, awake);
        // A card's choices must come together, as it sleeps after them.
        self.tree.choices[first_choice..].sort_by_key(|choice| {
            let card = choice.play.card;
            (T::turn(card, &self.spell, &state, layout), card)
        });
    }

    #[inline]
    fn push<T: Talon>(&mut self, parent: usize, play: Play, tried: Cards) -> usize {
        let woken = T::woken(play.card, tried, &self.tree.nodes[parent], self.layout);
        let next = self.tree.push(parent, play, tried);
        self.tree.nodes[next].asleep &= !woken;
        next
    }

    fn note_score<T: Talon>(&mut self, at: usize) -> Result<(), Halt> {
        let cards = self.tree.nodes[at].state.score(self.layout);
        let is_trial = T::is_trial(self.layout);
        if is_trial && cards >= self.wanted {
            self.trial_won_at = self.effort.spent();
            return Err(Halt::Unproved);
        }
        if is_trial || cards <= self.bounds.reached {
            return Ok(());
        }
        self.tree.trace(at, &mut self.best_line);
        if cards >= self.wanted {
            (self.wanted, self.trial_won_at) = (cards + 1, 0);
        }
        Ok(self.bounds.raise(cards)?)
    }
}
