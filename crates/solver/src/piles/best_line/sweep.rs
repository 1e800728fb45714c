//! One search that both finds good lines and proves them the best.
//!
//! No step puts a card back where it was dealt, so tables fall into *layers* by the number of cards
//! released. A *sweep* takes the layers in turn. It has then met every way into a table before it
//! goes on from there, and needs to keep only the layers that lie ahead.
//!
//! A table is dropped if its cost and its floor come to no less than the best line's cost. Of the
//! rest, a sweep goes on from the `width` most promising of each layer. A narrow sweep is quick, and
//! its line lets a wider one drop more. Once a sweep has room for every table, nothing cheaper exists.

use std::{mem, ops::Range};

use super::{
    aim::{Aim, Cost, Ending, Leg, RANK_UNIT},
    board::Board,
    memory::{Blocks, Memory},
    steps::{self, Play, Source},
    table::Table,
    ups::Ups,
};
use crate::{
    effort::{Effort, Stop},
    piles::cards,
};

const LAYERS: usize = 53;
/// Marks a node that need not be searched.
const DROPPED: Cost = Cost::MAX;
/// A floor takes as long as this many positions of the other searches, and counts as that much work.
const FLOOR_WORK: u64 = 3;
/// This many nodes are checked for repeats in one position's time.
const REPEATS_A_POSITION: usize = 16;
/// What a table's rank loses each time that the number of its kind ahead of it doubles.
const CROWDING: u32 = 3 * RANK_UNIT as u32 / 2;

#[derive(Clone, Copy)]
struct Node {
    table: Table,
    link: Link,
}

/// How a table was reached.
#[derive(Clone, Copy)]
struct Link {
    /// The place in the trail of the table before it.
    from: u32,
    /// Which of that table's steps was taken.
    nth: u16,
    cost: Cost,
}

pub(super) struct Sweeps<'a, 'e> {
    board: &'a Board,
    start: Table,
    aim: &'a mut dyn Aim,
    effort: &'a mut Effort<'e>,
    memory: &'a Memory,
    /// Only lines that cost less are looked for.
    limit: Cost,
    /// A hash table of a layer: each slot has a node's place plus one, or 0.
    slots: Vec<u32>,
    /// Room for ranking a layer.
    ranks: Vec<i64>,
    /// Room for listing steps.
    plays: Vec<Play>,
    /// Whether, of two tables, the one with fewer turnovers is better off.
    counts_turnovers: bool,
}

impl<'a, 'e> Sweeps<'a, 'e> {
    pub(super) fn new(
        (board, start): &'a (Board, Table),
        aim: &'a mut dyn Aim,
        limit: Cost,
        effort: &'a mut Effort<'e>,
        memory: &'a Memory,
    ) -> Self {
        Self {
            board,
            start: *start,
            counts_turnovers: board.most_turnovers.is_some() || aim.counts_turnovers(),
            aim,
            effort,
            memory,
            limit,
            slots: Vec::new(),
            ranks: Vec::new(),
            plays: Vec::new(),
        }
    }

    /// Sweeps at each width until one has room for every table. Says whether one did.
    pub(super) fn run(mut self, widths: &[usize]) -> Result<bool, Stop> {
        for &width in widths {
            if self.sweep(width)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn sweep(&mut self, width: usize) -> Result<bool, Stop> {
        let mut layers: [_; LAYERS] = std::array::from_fn(|_| Blocks::new(self.memory));
        let mut trail = Blocks::new(self.memory);
        let (table, cost) = self.settle(self.start, 0);
        let link = Link {
            from: 0,
            nth: 0,
            cost,
        };
        layers[layer_of(&table)].push(Node { table, link })?;

        let mut had_room = true;
        for layer in 0..LAYERS {
            let (mut first, mut worst_rank) = (0, None);
            self.slots.clear();
            // A trade between twins, or a card's coming down, releases no card and so adds to this layer.
            while first < layers[layer].len() {
                let batch = first..layers[layer].len();
                first = batch.end;
                self.drop_repeats(&mut layers[layer], batch.start)?;
                if batch.len() <= width && worst_rank.is_none() {
                    for at in batch {
                        self.go_on(layers[layer][at], &mut trail, &mut layers)?;
                    }
                    continue;
                }
                let (ranks, mut taken) = (self.rank(&layers[layer], batch)?, 0);
                for &rank in &ranks {
                    if worst_rank.is_some_and(|worst| rank > worst) {
                        had_room = false;
                        break;
                    }
                    let node = layers[layer][rank as u32 as usize];
                    taken += usize::from(self.go_on(node, &mut trail, &mut layers)?);
                    worst_rank = if taken == width {
                        Some(rank)
                    } else {
                        worst_rank
                    };
                }
                self.ranks = ranks;
            }
            layers[layer] = Blocks::new(self.memory);
        }
        Ok(had_room)
    }

    /// Drops each node that another becomes by draws alone, for no more cost.
    /// Those before `first` are in the hash table already.
    fn drop_repeats(&mut self, nodes: &mut Blocks<Node>, mut first: usize) -> Result<(), Stop> {
        if self.slots.len() <= nodes.len() + nodes.len() / 4 {
            let size = (2 * nodes.len()).next_power_of_two();
            self.memory.renew(&mut self.slots, size)?;
            self.slots.resize(size, 0);
            first = 0;
        }
        let size = self.slots.len();
        for at in first..nodes.len() {
            if at.is_multiple_of(REPEATS_A_POSITION) {
                self.effort.spend()?;
            }
            let node = nodes[at];
            if node.link.cost >= self.limit {
                continue;
            }
            let mut slot = node.table.hash() as usize & (size - 1);
            let mut free = None;
            let is_repeat = loop {
                let Some(other) = (self.slots[slot] as usize).checked_sub(1) else {
                    break false;
                };
                let other = &mut nodes[other];
                if other.link.cost != DROPPED && other.table.has_cards_of(&node.table) {
                    if self.covers(other, &node) {
                        break true;
                    }
                    if self.covers(&node, other) {
                        other.link.cost = DROPPED;
                        free = Some(slot);
                    }
                }
                slot = (slot + 1) & (size - 1);
            };
            match is_repeat {
                true => nodes[at].link.cost = DROPPED,
                false => self.slots[free.unwrap_or(slot)] = at as u32 + 1,
            }
        }
        Ok(())
    }

    #[inline]
    fn covers(&self, Node { table, link }: &Node, other: &Node) -> bool {
        link.cost <= other.link.cost
            && table
                .trip(other.table.waste, self.board)
                .is_some_and(|trip| {
                    (!self.counts_turnovers
                        || table.turnovers + u8::from(trip.turns_over) <= other.table.turnovers)
                        && link.cost + self.aim.trip_cost(table, link.cost, trip) <= other.link.cost
                })
    }

    /// The rank of each node of a batch, above its place, best first. No two are equal, so every
    /// device has them in the same order.
    fn rank(&mut self, nodes: &Blocks<Node>, batch: Range<usize>) -> Result<Vec<i64>, Stop> {
        let mut ranks = mem::take(&mut self.ranks);
        self.memory.renew(&mut ranks, batch.len())?;
        for at in batch {
            let Node { table, link } = &nodes[at];
            if link.cost < self.limit {
                self.effort.spend()?;
                ranks.push(i64::from(self.aim.rank(table, link.cost)) << 32 | at as i64);
            }
        }
        ranks.sort_unstable();
        // The guess errs alike on tables that are alike, so each one makes the next of its kind count
        // for less. Otherwise one plan that looks good and fails could fill the layer.
        let mut met = [0_u16; 1024];
        for rank in &mut ranks {
            let met = &mut met[nodes[*rank as u32 as usize].table.kind() as usize % 1024];
            *met = met.saturating_add(1);
            *rank += i64::from(u32::from(*met).pow(2).ilog2() * CROWDING / 2) << 32;
        }
        ranks.sort_unstable();
        Ok(ranks)
    }

    /// Ends the line at this node if it can, and adds the nodes that its steps lead to. Says whether
    /// the node was still wanted.
    fn go_on(
        &mut self,
        Node { table, link }: Node,
        trail: &mut Blocks<Link>,
        layers: &mut [Blocks<Node>; LAYERS],
    ) -> Result<bool, Stop> {
        if link.cost >= self.limit {
            return Ok(false);
        }
        (0..FLOOR_WORK).try_for_each(|_| self.effort.spend())?;
        if !self
            .aim
            .may_end(&table, link.cost, self.limit - 1 - link.cost)
        {
            return Ok(false);
        }
        let from = u32::try_from(trail.len()).map_err(|_| Stop::GaveUp)?;
        trail.push(link)?;
        let ups = Ups::of(&table, self.board);
        let ending = self.aim.ending(&table, &ups);
        if let Some(ending) =
            ending.filter(|ending| link.cost.saturating_add(ending.cost) < self.limit)
        {
            let is_lost = !self.offer(trail, ending)? && ending.ups == 0;
            if is_lost || link.cost >= self.limit {
                return Ok(true);
            }
        }

        let (mut nth, mut added, mut room) = (0, Ok(()), mem::take(&mut self.plays));
        steps::list(
            &ups,
            self.aim.counts_flips(),
            &mut room,
            &mut |next, plays| {
                let (next, cost) = self.arrive(&table, link.cost, plays, next);
                if added.is_ok() && cost.saturating_add(self.aim.quick_floor(&next)) < self.limit {
                    let link = Link { from, nth, cost };
                    added = layers[layer_of(&next)].push(Node { table: next, link });
                }
                nth += 1;
            },
        );
        self.plays = room;
        (0..nth).try_for_each(|_| self.effort.spend())?;
        added.map(|()| true)
    }

    /// The table after a step, and the cost of the line so far.
    #[inline]
    fn arrive(&self, from: &Table, spent: Cost, plays: &[Play], to: Table) -> (Table, Cost) {
        let trip = match plays.last().map(|play| play.from) {
            Some(Source::Talon(trip)) => self.aim.trip_cost(from, spent, trip),
            _ => 0,
        };
        self.settle(
            to,
            spent.saturating_add(trip + self.aim.step_cost(from, plays, &to)),
        )
    }

    #[inline]
    fn settle(&self, mut table: Table, mut cost: Cost) -> (Table, Cost) {
        if self.aim.ups_are_free() {
            cost += Cost::from(steps::send_safe_cards_up(&mut table, self.board));
        }
        (table, cost)
    }

    /// Gives the aim the line to the last table of the trail. Says whether the aim took it.
    fn offer(&mut self, trail: &Blocks<Link>, ending: Ending) -> Result<bool, Stop> {
        let (mut choices, mut at) = (Vec::new(), trail.len() - 1);
        while at > 0 {
            choices.push(trail[at].nth);
            at = trail[at].from as usize;
        }
        let (mut table, mut cost) = self.settle(self.start, 0);
        let mut legs = vec![Leg {
            plays: Vec::new(),
            table,
            cost,
        }];
        for &choice in choices.iter().rev() {
            let (from, spent, mut nth) = (table, cost, 0);
            steps::list(
                &Ups::of(&from, self.board),
                self.aim.counts_flips(),
                &mut Vec::new(),
                &mut |next, plays| {
                    if nth == choice {
                        (table, cost) = self.arrive(&from, spent, plays, next);
                        legs.push(Leg {
                            plays: plays.to_vec(),
                            table,
                            cost,
                        });
                    }
                    nth += 1;
                },
            );
        }
        let is_taken = self.aim.take(&legs, ending, self.effort)?;
        if is_taken {
            self.limit = cost + ending.cost;
        }
        Ok(is_taken)
    }
}

#[inline]
fn layer_of(table: &Table) -> usize {
    cards::count(table.released()).into()
}
