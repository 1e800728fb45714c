//! The record of a finished game, and how anyone can check it.

use jackpeak_rules::{Commitment, Deal, Game, ServerSeed, TextError};
use serde::{Deserialize, Serialize};

use crate::{Action, Bet, GameName, Log, Pence, Refused, Round, view::texts};

/// All that is needed to check a finished game offline. A practice game has no seeds.
#[derive(Clone, Debug, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Receipt {
    #[serde(default)]
    #[schema(required)]
    id: String,
    #[schema(value_type = GameName)]
    game: String,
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
    /// What holds, or what is wrong.
    pub result: Result<String, String>,
}

/// Reads a field, and names it in the error.
fn field<T>(name: &str, text: Option<&str>) -> Result<T, String>
where
    T: std::str::FromStr<Err = TextError>,
{
    let text = text.ok_or_else(|| format!("{name} is missing"))?;
    text.parse().map_err(|error| format!("{name}: {error}"))
}

impl Receipt {
    /// The receipt of a game, which must be over: it gives away the seed.
    pub fn new(id: &str, round: &Round) -> Result<Self, Refused> {
        round.outcome.ok_or(Refused::NotOver)?;
        let seeds = round.terms.seeds();
        Ok(Self {
            id: id.to_owned(),
            game: round.terms.game().to_string(),
            practice: round.terms.is_practice(),
            commitment: seeds.map(|seeds| seeds.server.commitment().to_string()),
            server_seed: seeds.map(|seeds| seeds.server.reveal()),
            client_seed: seeds.map(|seeds| seeds.client.as_str().to_owned()),
            deal: round.deal().to_string(),
            moves: texts(round.log.actions()),
            cards: Some(round.cards()),
            bet: round.terms.staked(),
            paid: round.paid(),
            jackpot_paid: round.jackpot_paid(),
        })
    }

    /// Whether this is a practice game's receipt, with no shuffle to check.
    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// Checks each part. Pay is left out if the moves cannot be replayed.
    pub fn verify(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        let mut found = |part, result| findings.push(Finding { part, result });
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

    fn check_commitment(&self, seed_makes_deal: bool) -> Result<String, String> {
        let seed: ServerSeed = field("server_seed", self.server_seed.as_deref())?;
        let commitment: Commitment = field("commitment", self.commitment.as_deref())?;
        if seed.commitment() == commitment {
            return Ok("it is the SHA-256 of the server seed".to_owned());
        }
        Err(if seed_makes_deal {
            "commitment is not the SHA-256 of the server seed that made this deal".to_owned()
        } else {
            "server_seed is not the seed that was committed to".to_owned()
        })
    }

    fn check_shuffle(&self) -> Result<String, String> {
        let shuffled = Deal::shuffled(
            &field("server_seed", self.server_seed.as_deref())?,
            &field("client_seed", self.client_seed.as_deref())?,
        );
        let deal: Deal = field("deal", Some(&self.deal))?;
        let pairs = shuffled.cards().iter().zip(deal.cards());
        match pairs.zip(1..).find(|((made, dealt), _)| made != dealt) {
            None => Ok("the two seeds make this deal".to_owned()),
            Some(((made, dealt), place)) => Err(format!(
                "deal does not follow from server_seed and client_seed: \
                 card {place} is {dealt}, but they make it {made}"
            )),
        }
    }

    fn replay(&self) -> Result<Log, String> {
        let game: Game = field("game", Some(&self.game))?;
        let deal = field("deal", Some(&self.deal))?;
        let mut log = Log::dealt(game, &deal, self.is_practice());
        for (text, number) in self.moves.iter().zip(1..) {
            let action: Action = field(&format!("move {number}"), Some(text))?;
            log.push(action)
                .map_err(|why| format!("move {number}, {action}, is not legal. {why}"))?;
        }
        Ok(log)
    }

    fn check_cards(&self, log: &Log) -> Result<String, String> {
        let scored = log.seen().cards();
        match self.cards {
            Some(cards) if cards != scored => {
                Err(format!("cards is {cards}, but the moves score {scored}"))
            }
            _ => Ok(format!("all are legal, and score {scored} of the cards")),
        }
    }

    fn check_pay(&self, log: &Log) -> Result<String, String> {
        let (paid, jackpot) = (self.paid, self.jackpot_paid);
        let seen = log.seen();
        if self.is_practice() || seen.game() != Game::Vegas {
            return match [self.bet, paid, jackpot] {
                [Pence::ZERO, Pence::ZERO, Pence::ZERO] => Ok("no money moved".to_owned()),
                _ => Err("bet, paid and jackpot_paid must be 0 outside real Vegas".to_owned()),
            };
        }
        let bet = Bet::new(self.bet).map_err(|why| format!("bet: {why}"))?;
        let (cards, rate) = (seen.cards(), bet.win_rate());
        let sum = format!("{cards} × {rate} is {}", rate * cards);
        match (seen.is_won(), jackpot) {
            _ if paid != rate * cards => Err(format!("paid is {paid}, but at this bet {sum}")),
            (false, Pence::ZERO) => Ok(sum),
            (false, _) => Err(format!("jackpot_paid is {jackpot}, but the game was lost")),
            (true, Pence(1..)) => Ok(format!("{sum}, and the win earned a jackpot ({jackpot})")),
            (true, _) => Err(format!("jackpot_paid is {jackpot}, but the game was won")),
        }
    }
}
