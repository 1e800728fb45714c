//! What the searches of Vegas and Klondike share. Both go depth first over
//! the plays that cannot be taken back.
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
    cards::{self, Cards, KINGS},
    layout::Layout,
    state::{Openings, Play, State},
};

/// A state, and how it was reached.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) state: State,
    pub(super) openings: Openings,
    pub(super) asleep: Cards,
    parent: usize,
    play: Play,
}

/// A play that releases a card, from one of the nodes.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) from: usize,
    pub(super) play: Play,
}

/// The part of a search that is in hand.
pub(super) struct Tree<'a> {
    layout: &'a Layout,
    /// The start, then the circles along the line being searched.
    pub(super) nodes: Vec<Node>,
    /// The choices of those circles.
    pub(super) choices: Vec<Choice>,
}

impl Node {
    /// A [safe](cards::safe) card that can go up, of those seated or `at_hand`.
    #[inline]
    pub(super) fn safe_step(&self, at_hand: Cards) -> Option<Play> {
        let ready = (at_hand | self.state.seated) & self.openings.up;
        let safe = ready & cards::safe(self.state.foundations);
        (safe != 0).then(|| Play::up(cards::lowest(safe)))
    }
}

impl<'a> Tree<'a> {
    /// What leads to the start.
    const NO_PLAY: Play = Play::up(0);

    pub(super) fn new(layout: &'a Layout, start: State) -> Self {
        let start = Node {
            state: start,
            openings: start.openings(),
            asleep: 0,
            parent: 0,
            play: Self::NO_PLAY,
        };
        Self {
            layout,
            nodes: vec![start],
            choices: Vec::new(),
        }
    }

    /// Adds the node that a play leads to. The `tried` cards fall asleep in it.
    #[inline]
    pub(super) fn push(&mut self, parent: usize, play: Play, tried: Cards) -> usize {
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

    /// Adds the rest of the circle of the last node, nearest first, until one has a safe play.
    #[inline]
    pub(super) fn list_circle(
        &mut self,
        first: usize,
        has_safe_step: impl Fn(&Node) -> bool,
    ) -> Option<usize> {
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
                if has_safe_step(&self.nodes[next]) {
                    return Some(next);
                }
            }
            at += 1;
        }
        None
    }

    /// Adds the choices of the circle that begins at `first`, for the cards `worth_playing` that
    /// do not sleep or are `awake` by the time that they come to hand.
    #[inline]
    pub(super) fn list_choices(&mut self, first: usize, worth_playing: Cards, awake: Cards) {
        for (from, node) in self.nodes.iter().enumerate().skip(first) {
            // A card that can go both up and to a seat reaches the same circle either way, as does
            // a play that is possible from two neighbouring nodes.
            let before = match from == first {
                true => Openings::NONE,
                false => self.nodes[node.parent].openings,
            };
            // A king on the floor of its pile gains nothing from another pile.
            let seat = node.openings.seat & !(self.layout.floor & KINGS);
            let new = node.openings.up & !before.up | seat & !before.seat;
            for card in cards::each(new & worth_playing & (awake | !node.asleep)) {
                let play = node.openings.play(card);
                self.choices.push(Choice { from, play });
            }
        }
    }

    /// Makes `line` the plays that lead to a node.
    pub(super) fn trace(&self, mut at: usize, line: &mut Vec<Play>) {
        line.clear();
        while self.nodes[at].play != Self::NO_PLAY {
            line.push(self.nodes[at].play);
            at = self.nodes[at].parent;
        }
        line.reverse();
    }
}
