//! The record of a finished game, and how anyone can check it.

use std::num::NonZeroU8;

use jackpeak_rules::{Commitment, Deal, Game, Grade, ServerSeed, TextError};
use serde::{Deserialize, Serialize};

use crate::{Action, Bet, Evidence, Log, Opening, Pence, PlayError, Round, view::table::texts};

/// All that is needed to check a finished game offline. A practice game has no seeds.
#[derive(Clone, Debug, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Receipt {
    #[serde(default)]
    #[schema(required)]
    id: String,
    #[schema(value_type = Game)]
    game: String,
    /// Klondike's pass limit, if it had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    passes: Option<u8>,
    /// The grade, if the game was dealt winnable.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    winnable: Option<Grade>,
    /// Which shuffle of the seeds a winnable game was dealt from, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shuffle_index: Option<u32>,
    #[serde(default)]
    #[schema(required)]
    practice: bool,
    /// The SHA-256 of the server seed, shown before the deal.
    #[schema(required)]
    commitment: Option<String>,
    #[schema(required)]
    server_seed: Option<String>,
    #[schema(required)]
    client_seed: Option<String>,
    deal: String,
    /// Every step, undos included.
    moves: Vec<String>,
    /// The cards scored.
    #[schema(value_type = u8, required)]
    cards: Option<u8>,
    /// TriPeaks and Klondike only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    points: Option<u32>,
    bet: Pence,
    /// Amount Won alone.
    paid: Pence,
    jackpot_paid: Pence,
}

/// What checking one part of a receipt found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// `commitment`, `shuffle`, `moves` or `pay`.
    pub part: &'static str,
    /// Whether the part holds.
    pub passed: bool,
    /// What holds, or what is wrong.
    pub cause: Evidence,
}

/// What holds, or else what is wrong.
type Check = Result<Evidence, Evidence>;

/// Reads a field, and names it in the error.
fn field<T>(field: &'static str, text: Option<&str>) -> Result<T, Evidence>
where
    T: std::str::FromStr<Err = TextError>,
{
    let text = text.ok_or(Evidence::FieldMissing { field })?;
    text.parse()
        .map_err(|why| Evidence::FieldUnreadable { field, why })
}

impl Receipt {
    /// The receipt of a game, which must be over: it gives away the seed.
    pub fn new(id: &str, round: &Round) -> Result<Self, PlayError> {
        let game = round.record();
        game.outcome.ok_or(PlayError::NotOver)?;
        let seeds = game.terms.seeds();
        Ok(Self {
            id: id.to_owned(),
            game: game.terms.game().plain().to_string(),
            passes: game.terms.game().pass_limit(),
            winnable: game.terms.winnable(),
            shuffle_index: seeds.and_then(|seeds| Some(seeds.picked?.index)),
            practice: game.terms.is_practice(),
            commitment: seeds.map(|seeds| seeds.server.commitment().to_string()),
            server_seed: seeds.map(|seeds| seeds.server.reveal()),
            client_seed: seeds.map(|seeds| seeds.client.as_str().to_owned()),
            deal: game.opening.to_string(),
            moves: texts(round.log().actions()),
            cards: Some(game.cards),
            points: game.points,
            bet: game.terms.stake().bet,
            paid: game.paid(),
            jackpot_paid: game.jackpot_paid(),
        })
    }

    /// Whether this is a practice game's receipt, with no shuffle to check.
    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// Checks each part. Pay is left out if the moves cannot be replayed.
    pub fn verify(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        let mut found = |part, check: Check| {
            let passed = check.is_ok();
            let (Ok(cause) | Err(cause)) = check;
            findings.push(Finding {
                part,
                passed,
                cause,
            });
        };
        if !self.is_practice() {
            let shuffle = self.check_shuffle();
            found("commitment", self.check_commitment(shuffle.is_ok()));
            found("shuffle", shuffle);
        }
        match self.replay() {
            Ok(log) => {
                found("moves", self.check_cards(&log));
                found("pay", self.check_pay(&log));
            }
            Err(fault) => found("moves", Err(fault)),
        }
        findings
    }

    /// What this receipt says, or stands for, that [`Receipt::verify`] cannot prove, by part.
    pub fn unchecked(&self) -> Vec<(&'static str, Evidence)> {
        let (bet, jackpot) = (self.bet, self.jackpot_paid);
        let mut unchecked = vec![
            match self.is_practice() {
                true => ("shuffle", Evidence::PracticeShuffle),
                false => ("commitment", Evidence::CommitmentShownFirst),
            },
            ("moves", Evidence::MovesAsPlayed),
        ];
        if let Some(index) = self.shuffle_index {
            unchecked.push(("shuffle", Evidence::ShufflePicked { index }));
        }
        if self.cards.is_none() {
            unchecked.push(("moves", Evidence::CardsNotStated));
        }
        if bet != Pence::ZERO && self.paid == Pence::ZERO {
            unchecked.push(("pay", Evidence::BetWithoutCards { bet }));
        }
        if jackpot != Pence::ZERO {
            unchecked.push(("pay", Evidence::JackpotSize { jackpot }));
        }
        unchecked
    }

    fn check_commitment(&self, seed_makes_deal: bool) -> Check {
        let seed: ServerSeed = field("server_seed", self.server_seed.as_deref())?;
        let commitment: Commitment = field("commitment", self.commitment.as_deref())?;
        match (seed.commitment() == commitment, seed_makes_deal) {
            (true, _) => Ok(Evidence::CommitmentHolds),
            (false, true) => Err(Evidence::CommitmentDiffers),
            (false, false) => Err(Evidence::SeedDiffers),
        }
    }

    fn game(&self) -> Result<Game, Evidence> {
        let game: Game = field("game", Some(&self.game))?;
        self.passes.map_or(Ok(game), |passes| {
            let limited = NonZeroU8::new(passes).and_then(|most| game.limited(most));
            limited.ok_or(Evidence::PassesDiffer { passes })
        })
    }

    /// A random deal has shuffle 0, so that no other can be passed off as one.
    fn shuffle_index(&self) -> Result<u32, Evidence> {
        let missing = |field| Err(Evidence::FieldMissing { field });
        match (self.winnable, self.shuffle_index) {
            (None, None) => Ok(0),
            _ if self.game().is_ok_and(|it| it.terms().staked) => {
                Err(Evidence::StakedShufflePicked)
            }
            (Some(_), Some(index)) => Ok(index),
            (Some(_), None) => missing("shuffle_index"),
            (None, Some(_)) => missing("winnable"),
        }
    }

    fn check_shuffle(&self) -> Check {
        let seed: ServerSeed = field("server_seed", self.server_seed.as_deref())?;
        let shuffled = Deal::shuffled(
            &seed.of_shuffle(self.shuffle_index()?),
            &field("client_seed", self.client_seed.as_deref())?,
        );
        let deal: Deal = field("deal", Some(&self.deal))?;
        let pairs = shuffled.cards().iter().zip(deal.cards());
        match pairs.zip(1..).find(|((made, dealt), _)| made != dealt) {
            None => Ok(Evidence::ShuffleHolds),
            Some(((&made, &dealt), place)) => Err(Evidence::ShuffleDiffers { place, dealt, made }),
        }
    }

    fn replay(&self) -> Result<Log, Evidence> {
        let game = self.game()?;
        let opening = Opening::read(game, &self.deal);
        let opening = opening.map_err(|why| Evidence::FieldUnreadable { field: "deal", why })?;
        let mut log = Log::dealt(game, &opening, self.is_practice());
        for (text, number) in self.moves.iter().zip(1..) {
            let action: Action =
                (text.parse()).map_err(|why| Evidence::MoveUnreadable { number, why })?;
            log.push(action).map_err(|why| Evidence::MoveIllegal {
                number,
                action,
                why,
            })?;
        }
        Ok(log)
    }

    fn check_cards(&self, log: &Log) -> Check {
        let (cards, points) = (log.seen().cards(), log.points().unwrap_or_default());
        match (self.cards, self.points) {
            (Some(claimed), _) if claimed != cards => Err(Evidence::CardsDiffer { claimed, cards }),
            (_, Some(claimed)) if claimed != points => {
                Err(Evidence::PointsDiffer { claimed, points })
            }
            _ => Ok(Evidence::MovesHold { cards }),
        }
    }

    fn check_pay(&self, log: &Log) -> Check {
        let (paid, jackpot) = (self.paid, self.jackpot_paid);
        let seen = log.seen();
        if self.is_practice() || !log.game().terms().staked {
            return match [self.bet, paid, jackpot] {
                [Pence::ZERO, Pence::ZERO, Pence::ZERO] => Ok(Evidence::NoMoneyMoved),
                _ => Err(Evidence::MoneyOutsideVegas),
            };
        }
        let why = PlayError::NoSuchBet { pence: self.bet };
        let bet = Bet::once_taken(self.bet).ok_or(Evidence::BetRefused { why })?;
        let (cards, rate) = (seen.cards(), bet.win_rate());
        let due = rate * cards;
        match (seen.is_won(), jackpot) {
            _ if paid != due => Err(Evidence::PayDiffers {
                paid,
                cards,
                rate,
                due,
            }),
            (false, Pence::ZERO) => Ok(Evidence::PayHolds { cards, rate, due }),
            (false, _) => Err(Evidence::JackpotForLoss { jackpot }),
            (true, Pence(1..)) => Ok(Evidence::PayAndJackpotHold {
                cards,
                rate,
                due,
                jackpot,
            }),
            (true, _) => Err(Evidence::NoJackpotForWin { jackpot }),
        }
    }
}
