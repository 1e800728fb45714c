//! The Klondike search, over the circles of a [`Tree`], in [spells](super::spell).
//!
//! **Draw one inside draw three.** Every line of draw three is a line of draw one, which is far
//! quicker to search. So a state of draw three that is proving costly is tried as draw one, and
//! dropped if it fails even so.

use jackpeak_rules::Goal;

use super::{failures::Reach, needs, outlook, spell::Spell};
use crate::{
    effort::{Bounds, Effort, Found, Stop},
    piles::{
        cards::{self, Cards, DECK},
        layout::{Draws, Layout},
        state::{Play, State},
        tree::{Choice, Node, Tree},
    },
};

/// The positions below a state of draw three after which it is tried as draw one.
const COSTLY: u64 = 200;

/// The draws that a search is made with.
const ONES: bool = false;
const THREES: bool = true;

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
    /// The spell is over, or the trial as draw one has reached the score wanted.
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
        self.wanted = cards;
        self.effort.forget_visits();
        self.spell = Spell::first(self.layout);
        while !self.fails_in_this_spell()? {
            self.spell = self.spell.next(self.layout);
        }
        self.bounds.ceiling = self.wanted - 1;
        Ok(())
    }

    fn fails_in_this_spell(&mut self) -> Result<bool, Stop> {
        let work = self.spell.work;
        if self.layout.draws == Draws::Threes {
            return Ok(self.fails::<ONES>(0, work / 2)? || self.fails::<THREES>(0, work)?);
        }
        self.fails::<ONES>(0, work)
    }

    /// Whether a node's state is proved to fall short within this much work.
    fn fails<const IN_THREES: bool>(&mut self, at: usize, work: u64) -> Result<bool, Stop> {
        let (nodes, choices) = (self.tree.nodes.len(), self.tree.choices.len());
        let (began, until) = (self.effort.spent(), self.until);
        self.until = began + work;
        // A card that sleeps in draw three has not failed in draw one.
        let mut node = self.tree.nodes[at];
        node.asleep = 0;
        self.tree.nodes.push(node);
        let result = self.explore::<IN_THREES>(nodes);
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
    fn explore<const IN_THREES: bool>(&mut self, mut first: usize) -> Result<(), Halt> {
        let layout = self.layout;
        while let Some(play) = safe_step::<IN_THREES>(&self.tree.nodes[first], layout) {
            if play.card & self.tree.nodes[first].asleep != 0 {
                return Ok(());
            }
            first = self.push::<IN_THREES>(first, play, 0);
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
        let reach = match IN_THREES {
            true => Reach::of(state.threes()),
            false => Reach::ALL,
        };
        if reach.has_failed(state.key, &self.effort) {
            return Ok(());
        }
        self.note_score::<IN_THREES>(first)?;
        let ceiling = match IN_THREES {
            true => outlook::ceiling_in_threes(&state, layout, openings.only(asleep)),
            false => outlook::ceiling_in_ones(&state, layout, openings.only(asleep)),
        };
        let mut end = first + 1;
        if ceiling >= self.wanted {
            let has_safe_step = |node: &Node| safe_step::<IN_THREES>(node, layout).is_some();
            // The whole circle is worth the same, so a safe play from any part of it loses nothing.
            if let Some(with_safe_step) = self.tree.list_circle(first, has_safe_step) {
                self.explore::<IN_THREES>(with_safe_step)?;
            } else {
                end = self.tree.nodes.len();
                self.try_choices::<IN_THREES>(first, ceiling)?;
            }
        }
        for node in &self.tree.nodes[first..end] {
            reach.fails(node.state.key, &mut self.effort)?;
        }
        Ok(())
    }

    /// Searches each choice of the last circle, which begins at `first`.
    fn try_choices<const IN_THREES: bool>(
        &mut self,
        first: usize,
        ceiling: u8,
    ) -> Result<(), Halt> {
        let (end, first_choice) = (self.tree.nodes.len(), self.tree.choices.len());
        for at in first + 1..end {
            self.effort.spend()?;
            self.note_score::<IN_THREES>(at)?;
        }
        self.list_choices::<IN_THREES>(first);
        let began = self.effort.spent();
        let (mut tried, mut tried_as_ones) = (0, !IN_THREES);
        for choice in first_choice..self.tree.choices.len() {
            if ceiling < self.wanted {
                break;
            }
            let cost = self.effort.spent() - began;
            if !tried_as_ones && cost > COSTLY {
                tried_as_ones = true;
                if self.fails::<ONES>(first, cost)? {
                    break;
                }
            }
            let Choice { from, play } = self.tree.choices[choice];
            let next = self.push::<IN_THREES>(from, play, tried);
            self.explore::<IN_THREES>(next)?;
            self.tree.nodes.truncate(end);
            tried |= play.card;
        }
        self.tree.choices.truncate(first_choice);
        Ok(())
    }

    /// Adds the choices of the last circle, in the order to try them. In draw three a card that
    /// nothing needs may still be worth taking, to bring others in reach.
    fn list_choices<const IN_THREES: bool>(&mut self, first: usize) {
        let (layout, state) = (self.layout, self.tree.nodes[first].state);
        let circle = self.tree.nodes[first..].iter();
        let from_talon = match IN_THREES {
            true => layout.cards_at(state.threes().in_reach()),
            false => circle.fold(0, |all, node| {
                all | needs::needed(node, layout, self.wanted)
            }),
        };
        let first_choice = self.tree.choices.len();
        self.tree.list_choices(first, state.roots | from_talon);
        // A card's choices must come together, as it sleeps after them.
        self.tree.choices[first_choice..].sort_by_key(|choice| {
            let card = choice.play.card;
            (self.spell.turn(card, &state, layout), card)
        });
    }

    /// In draw three the talon's cards all wake when one is taken: their order sets the cut.
    #[inline]
    fn push<const IN_THREES: bool>(&mut self, parent: usize, play: Play, tried: Cards) -> usize {
        let talon = self.tree.nodes[parent].state.talon(self.layout);
        let next = self.tree.push(parent, play, tried);
        if IN_THREES && play.card & talon != 0 {
            self.tree.nodes[next].asleep &= !talon;
        }
        next
    }

    fn note_score<const IN_THREES: bool>(&mut self, at: usize) -> Result<(), Halt> {
        let cards = self.tree.nodes[at].state.score(self.layout);
        let is_trial = !IN_THREES && self.layout.draws == Draws::Threes;
        if is_trial && cards >= self.wanted {
            return Err(Halt::Unproved);
        }
        if is_trial || cards <= self.bounds.reached {
            return Ok(());
        }
        self.tree.trace(at, &mut self.best_line);
        self.wanted = self.wanted.max(cards + 1);
        Ok(self.bounds.raise(cards)?)
    }
}

/// A [safe](cards::safe) card that can go up at no cost to the talon. In draw one that is any. In
/// draw three, taking a card shifts those after it and moves the cut, so of the talon only the last
/// will do, and only while the cut has nothing to lose.
#[inline]
fn safe_step<const IN_THREES: bool>(node: &Node, layout: &Layout) -> Option<Play> {
    let state = &node.state;
    if !IN_THREES {
        return node.safe_step(state.roots | state.talon(layout));
    }
    node.safe_step(state.roots).or_else(|| {
        let last = node.safe_step(layout.top_of(state.waste));
        last.filter(|_| state.threes().only_in_this_pass() == 0)
    })
}
