//! A player's games, written as format 2 wrote them. Each is dealt as the page deals, with a
//! client seed and an idempotency key, and played simply.

use std::path::Path;

use jackpeak_coach::Player;
use jackpeak_house::{Day, Log, Opening, Time, Week};
use jackpeak_rules::{Deal, Game, ServerSeed};
use sha2::{Digest, Sha256};

const GAMES: [&str; 5] = ["vegas", "tripeaks", "vegas", "tripeaks", "klondike3"];
const BET: i64 = 52;
const WIN_RATE: i64 = 5;
const JOINED_AT: i64 = 1_700_000_000_000;

struct Lifetime {
    rng: fastrand::Rng,
    now: i64,
    balance: i64,
    jackpot: i64,
    statement: Vec<String>,
}

fn or_null(value: Option<impl ToString>) -> String {
    value.map_or("null".to_owned(), |value| value.to_string())
}

impl Lifetime {
    fn new() -> Self {
        let mut life = Self {
            rng: fastrand::Rng::with_seed(52),
            now: JOINED_AT,
            balance: 0,
            jackpot: 1000,
            statement: Vec::new(),
        };
        life.book("welcome", 10_000, None);
        life
    }

    fn hex(&mut self, digits: usize) -> String {
        (0..digits).map(|_| self.rng.digit(16)).collect()
    }

    fn book(&mut self, reason: &str, change: i64, game: Option<u32>) {
        let (at, amount, game) = (self.now, change.abs(), or_null(game));
        self.balance += change;
        let line = format!(r#"{{"at":{at},"reason":"{reason}","amount":{amount},"game":{game}}}"#);
        self.statement.extend((change != 0).then_some(line));
    }

    fn play(&mut self, number: u32) -> String {
        let name = GAMES[number as usize % GAMES.len()];
        let (game, staked): (Game, _) = (name.parse().unwrap(), i64::from(name == "vegas"));
        let [id, key, hash, server, client] = [24, 32, 64, 64, 32].map(|digits| self.hex(digits));
        let seed: ServerSeed = server.parse().unwrap();
        let opening = Opening::dealt(game, &Deal::shuffled(&seed, &client.parse().unwrap()));
        let moves = Player::Greedy.play(&mut opening.position().clone());
        let moves: Vec<_> = moves.iter().map(ToString::to_string).collect();
        let (version, moves) = (moves.len() + 1, moves.join(" "));
        let log = Log::replay(game, &opening, false, moves.clone()).unwrap();
        let (cards, is_won) = (i64::from(log.seen().cards()), log.seen().is_won());

        self.now += self.rng.i64(0..600_000);
        if self.balance < BET {
            self.book("refill", 10_000, None);
        }
        let (bet, rate, started_at) = (staked * BET, staked * WIN_RATE, self.now);
        self.book("bet", -bet, Some(number));
        self.jackpot += rate;
        let used_ms = self.rng.i64(30_000..180_000);
        self.now += used_ms;
        let (paid, ended_at) = (rate * cards, self.now);
        let jackpot = match is_won && staked == 1 {
            true => std::mem::replace(&mut self.jackpot, 1000),
            false => 0,
        };
        self.book("pay", paid, Some(number));
        self.book("jackpot", jackpot, Some(number));

        let is_timed = name == "tripeaks";
        let (seconds, heard_at) = (
            or_null(is_timed.then_some(180)),
            or_null(is_timed.then_some(ended_at)),
        );
        let ending = match (is_won, is_timed) {
            (true, _) => "cleared",
            (false, true) => "out_of_moves",
            (false, false) => "ended",
        };
        let points = log
            .points()
            .map_or(String::new(), |it| format!(r#","points":{it}"#));
        let week = match staked {
            1 => format!(r#","week":{}"#, Week::of(Day::at(Time(ended_at), 0)).0),
            _ => String::new(),
        };
        let client = hex::encode(client);
        [
            format!(r#"{{"row":{{"number":{number},"id":"{id}","player":1,"version":{version},"#),
            format!(r#""request_key":"{key}","request_hash":"{hash}","game":"{name}","#),
            format!(r#""rules":"{name}/1","source":"shuffle","deal":"{opening}","#),
            format!(r#""deal_number":null,"grade":null,"day":null,"server_seed":"{server}","#),
            format!(r#""client_seed_hex":"{client}","bet":{bet},"win_rate":{rate},"#),
            format!(r#""jackpot_share":{rate},"seconds":{seconds},"started_at":{started_at},"#),
            format!(r#""cards":{cards}{points},"used_ms":{used_ms},"running_since":null,"#),
            format!(r#""heard_at":{heard_at},"assisted":false,"interrupted":false,"seat":null,"#),
            format!(r#""ending":"{ending}","ended_at":{ended_at},"paid":{paid},"#),
            format!(r#""jackpot_paid":{jackpot},"board":{seconds},"day_won":false{week}}},"#),
            format!(r#""moves":"{moves}"}}"#),
        ]
        .concat()
    }
}

/// Writes a save file of this many games.
pub(crate) fn write(path: &Path, count: u32) {
    let mut life = Lifetime::new();
    let games: Vec<_> = (1..=count).map(|number| life.play(number)).collect();
    let Lifetime {
        now,
        balance,
        jackpot,
        ..
    } = life;
    let policy = r#"{"starting_balance":10000,"jackpot_start":1000,"jackpot_growth":100}"#;
    let (games, statement) = (games.join(","), life.statement.join(","));
    let data = [
        format!(r#"{{"saved_at":{now},"joined_at":{JOINED_AT},"balance":{balance},"#),
        format!(r#""jackpot":{jackpot},"policy":{policy},"#),
        format!(r#""games":[{games}],"statement":[{statement}]}}"#),
    ]
    .concat();
    let checksum = hex::encode(Sha256::digest(&data));
    let file = format!(r#"{{"jackpeak_save":2,"checksum":"{checksum}","data":{data}}}"#);
    std::fs::write(path, file).unwrap();
}
