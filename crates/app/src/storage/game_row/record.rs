//! From a row back to a game, or to what is wrong with the row.

use std::{fmt::Display, str::FromStr};

use jackpeak_house::{
    Clock, Damage, Day, Edition, Marathon, Offset, Opening, Outcome, Picked, Record, Round,
    Seconds, Seeds, Source, Stake, Stars, Terms,
};
use jackpeak_rules::{DealNumber, Game, StarGoals};

use super::{GameRow, SHUFFLE, Seat, StoredGame};
use crate::LARGEST;

impl StoredGame {
    /// Replays the moves from the deal.
    pub fn replay(&self) -> Result<Round, Damage> {
        Round::replay(self.row.record()?, self.moves.clone())
    }
}

impl GameRow {
    /// Reads the row, and replays nothing.
    pub(crate) fn record(&self) -> Result<Record, Damage> {
        if self.set_aside {
            return Err(Damage::new("it has been set aside"));
        }
        if let Some(column) = self.unreadable.filter(|it| !Self::SPARE.contains(it)) {
            return Err(bad(column));
        }
        let game = self.unseated_record()?;
        needed("id", Self::is_id(&self.id).then_some(()))?;
        let is_in_its_seat = game.outcome.is_some() || self.seat == Seat::held_by(&game);
        needed("seat", is_in_its_seat.then_some(game))
    }

    /// The same, for a row that is yet to be given its seat.
    pub(crate) fn unseated_record(&self) -> Result<Record, Damage> {
        let (terms, edition) = self.terms()?;
        let all_cards = terms.game().all_cards();
        let cards =
            |name, count: i64| needed(name, u8::try_from(count).ok().filter(|&it| it <= all_cards));
        let marathon = self
            .marathon
            .as_deref()
            .map(serde_json::from_str)
            .transpose();
        let marathon: Option<Marathon> = needed("marathon", marathon.ok())?;
        let earlier_points = marathon.map_or(0, |it| i64::from(it.points));
        let points = (self.points.map(|all| u32::try_from(all - earlier_points))).transpose();
        let longest_run = self.longest_run.map(|it| cards("longest_run", it));
        let attempt = self.attempt.as_deref();
        let opening = Opening::read(terms.game(), &self.deal);
        // Goals that cannot be read are found again.
        let goals = self.goals.as_ref().and_then(|it| it.parse().ok());
        let suit = |goals: &StarGoals| goals.all().iter().all(|it| it.suits(terms.game()));
        Ok(Record {
            goals: goals.filter(suit),
            stars: Stars::from_bits(self.stars.unwrap_or(0)),
            hint_at: needed("hint_at", self.hint_at.map(u16::try_from).transpose().ok())?,
            terms,
            edition,
            opening: opening.map_err(|cause| Damage::new(format_args!("deal: {cause}")))?,
            started_at: self.started_at,
            clock: self.clock()?,
            cards: cards("cards", self.cards)?,
            points: needed("points", points.ok())?,
            move_count: needed(
                "move_count",
                self.move_count.map(u16::try_from).transpose().ok(),
            )?,
            longest_run: longest_run.transpose()?,
            marathon,
            coach: self
                .coach
                .as_ref()
                .and_then(|it| serde_json::from_str(it).ok()),
            line_shown_after: self.line_shown_after,
            assisted: self.assisted,
            interrupted: self.interrupted,
            attempt: attempt.map(|it| parsed("attempt", Some(it))).transpose()?,
            helped: self.helped,
            kept: needed("kept", self.kept.try_into().ok())?,
            cards_at_hint: (self.cards_at_hint.map(|it| cards("cards_at_hint", it))).transpose()?,
            outcome: self.outcome()?,
        })
    }

    fn clock(&self) -> Result<Clock, Damage> {
        let times = [self.running_since, self.heard_at, self.ended_at];
        let times = times.into_iter().flatten().chain([self.started_at]);
        let mut all_ms = times.map(|time| time.0).chain([self.used_ms]);
        let is_possible = all_ms.all(|ms| (0..LARGEST).contains(&ms));
        needed("its clock", is_possible.then_some(()))?;
        let offset = self.clock.zip(self.clock_offset);
        Ok(Clock {
            limit: (self.seconds.map(Seconds::new).transpose()).map_err(Damage::new)?,
            used_ms: self.used_ms,
            running_since: self.running_since,
            heard_at: self.heard_at,
            offset: offset.map(|(clock, ms)| Offset { clock, ms }),
        })
    }

    fn outcome(&self) -> Result<Option<Outcome>, Damage> {
        if self.ending.is_none() && self.ended_at.is_none() {
            return Ok(None);
        }
        Ok(Some(Outcome {
            ending: parsed("ending", self.ending.as_deref())?,
            at: needed("ended_at", self.ended_at)?,
            paid: needed("paid", self.paid)?,
            jackpot_paid: needed("jackpot_paid", self.jackpot_paid)?,
            untouched: self.untouched,
        }))
    }

    /// What is fixed at the deal, which the deal itself may follow from.
    pub(crate) fn terms(&self) -> Result<(Terms, Edition), Damage> {
        let (game, edition) = needed("rules", self.rules.split_once('/'))?;
        let (game, edition): (Game, _) = (
            parsed("rules", Some(game))?,
            parsed("rules", Some(edition))?,
        );
        needed("rules", Game::dealt().find(|&dealt| dealt == game))?;
        let terms = match self.source.as_str() {
            SHUFFLE => Terms::Real {
                game,
                seeds: self.seeds(game)?,
                stake: game.terms().staked.then(|| self.stake()).transpose()?,
            },
            _ => Terms::Practice {
                game,
                source: self.practice_source()?,
            },
        };
        Ok((terms, edition))
    }

    fn stake(&self) -> Result<Stake, Damage> {
        let stake = Stake {
            bet: self.bet,
            win_rate: self.win_rate,
            jackpot_share: self.jackpot_share,
        };
        let is_possible = stake.adds_up() && (0..LARGEST).contains(&stake.jackpot_share.0);
        needed("its stake", is_possible.then_some(stake))
    }

    fn practice_source(&self) -> Result<Source, Damage> {
        let number = || {
            let number = self.deal_number.and_then(|number| number.try_into().ok());
            DealNumber::new(needed("deal_number", number)?).map_err(Damage::new)
        };
        let grade = || parsed("grade", self.grade.as_deref());
        let day = || needed("day", self.day.and_then(Day::numbered));
        Ok(match self.source.as_str() {
            "deal" => Source::Deal,
            "number" => Source::Number(number()?),
            "winnable" => Source::Winnable(number()?, grade()?),
            "daily" => Source::Daily(number()?, grade()?, day()?),
            "retry" => Source::Retry(day().ok()),
            _ => return Err(Damage::new("source is unknown")),
        })
    }

    fn seeds(&self, game: Game) -> Result<Seeds, Damage> {
        let client = needed("client_seed_hex", self.client_seed_hex.as_deref())?;
        let client = String::from_utf8(hex::decode(client).map_err(Damage::new)?);
        let picked = match (self.grade.as_deref(), self.shuffle_index) {
            (None, None) => None,
            _ if game.terms().staked => return Err(Damage::new("it is staked, and not random")),
            (grade, index) => Some(Picked {
                grade: parsed("grade", grade)?,
                index: needed("shuffle_index", index.and_then(|it| it.try_into().ok()))?,
            }),
        };
        Ok(Seeds {
            picked,
            server: parsed("server_seed", self.server_seed.as_deref())?,
            client: parsed("client_seed_hex", Some(&client.map_err(Damage::new)?))?,
        })
    }
}

fn bad(name: &str) -> Damage {
    Damage::new(format_args!("{name} is missing or out of range"))
}

fn needed<T>(name: &str, value: Option<T>) -> Result<T, Damage> {
    value.ok_or_else(|| bad(name))
}

fn parsed<T: FromStr<Err: Display>>(name: &str, text: Option<&str>) -> Result<T, Damage> {
    let parsed = needed(name, text)?.parse();
    parsed.map_err(|cause| Damage::new(format_args!("{name}: {cause}")))
}
