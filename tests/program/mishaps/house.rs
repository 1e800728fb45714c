//! One player's house on a real database, with a seeded clock and seeded deals.

use std::{cell::RefCell, collections::BTreeSet, io::Cursor};

use jackpeak_app::{
    self as app, App, Company, Error, Machine, PlayerId, Save, SaveSummary, Search, ServiceError,
    Steady, Storage,
};
use jackpeak_house::Time;
use jackpeak_rules::Deal;
use jackpeak_store::Store;
use serde::de::DeserializeOwned;

use super::*;

pub(super) const BET: i64 = 260;

struct Seeded(RefCell<(fastrand::Rng, i64)>);

impl Machine for Seeded {
    fn now(&self) -> Time {
        Time(1_798_200_000_000 + self.steady().ms)
    }

    fn steady(&self) -> Steady {
        let ms = self.0.borrow().1;
        Steady { clock: 0, ms }
    }

    fn random<const N: usize>(&self) -> [u8; N] {
        let (rng, ms) = &mut *self.0.borrow_mut();
        *ms += 100;
        std::array::from_fn(|_| rng.u8(..))
    }

    async fn search<J: Search>(&self, _: PlayerId, search: J) -> app::Result<J::Found> {
        Ok(search.run(&|| false))
    }
}

pub(super) struct House {
    pub(super) data: Database,
    app: App<Store, Seeded>,
    commitments: BTreeSet<String>,
}

fn from<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

fn file(text: &str) -> Save {
    Save::new(Cursor::new(text.to_owned()))
}

/// A damaged game may refuse to open. Nothing else may fail.
fn unless_damaged<T>(answer: app::Result<T>) -> Option<T> {
    match answer {
        Err(Error::Service(ServiceError::GameDamaged { .. }, _)) => None,
        answer => Some(answer.unwrap()),
    }
}

/// Starts as a server does. A seed that the start replaced is then made a seeded one.
async fn start(data: &Database, machine: Seeded) -> App<Store, Seeded> {
    let store = Store::open(&data.location()).await.unwrap();
    let app = App::new(store, machine, Company::Alone);
    app.open(|policy| policy).await.unwrap();
    let player = app.local_player().await.unwrap();
    let seed = async || {
        app.storage()
            .player(player)
            .await
            .unwrap()
            .unwrap()
            .next_seed
    };
    let waiting = seed().await;
    app.storage().renew_seeds().await.unwrap();
    let seeded = hex::encode(app.machine().random::<32>());
    let update =
        format!("UPDATE players SET next_seed = '{seeded}' WHERE next_seed <> '{waiting}'");
    data.execute(&update).await.unwrap();
    app
}

impl House {
    pub(super) async fn with_some_of_everything(kind: Kind, seed: u64) -> Self {
        let data = Database::new(kind).await;
        let machine = Seeded(RefCell::new((fastrand::Rng::with_seed(seed), 0)));
        let mut house = Self {
            app: start(&data, machine).await,
            data,
            commitments: BTreeSet::new(),
        };
        house.win(Game::Vegas).await;
        house.win(Game::TriPeaks).await;
        let hinted = house.deal(json!({"game": "vegas", "bet": BET})).await;
        let (app, player) = (&house.app, house.player().await);
        app.hint(player, &hinted, from(json!({}))).await.unwrap();
        app.end(player, &hinted).await.unwrap();
        let daily = json!({"game": "tripeaks", "practice": {"daily": "2026-12-25"}});
        for new in [
            daily,
            json!({"game": "vegas", "practice": {"number": 7}}),
            json!({"game": "vegas", "bet": BET}),
        ] {
            let id = house.deal(new).await;
            house.make(&id, 0, "draw").await;
        }
        house
    }

    async fn player(&self) -> PlayerId {
        self.app.local_player().await.unwrap()
    }

    /// Gives the game's id.
    async fn deal(&mut self, new: Value) -> String {
        let key = self.commitments.len().to_string() + &new.to_string();
        let view = self.app.deal(self.player().await, from(new), Some(&key));
        let view = json!(view.await.unwrap());
        if let Some(commitment) = view["commitment"].as_str() {
            assert!(
                self.commitments.insert(commitment.to_owned()),
                "dealt twice"
            );
        }
        from(view["id"].clone())
    }

    async fn make(&self, id: &str, step: usize, mv: &str) {
        let new = from(json!({"step": step, "move": mv}));
        self.app
            .make_move(self.player().await, id, new)
            .await
            .unwrap();
    }

    async fn win(&mut self, game: Game) {
        let player = self.app.storage().player(self.player().await).await;
        let server = player.unwrap().unwrap().next_seed.parse().unwrap();
        let mut clients = (0..).map(|number: u32| number.to_string());
        let found = clients.find_map(|client| {
            let deal = Deal::shuffled(&server, &client.parse().unwrap());
            Some((winning_line(game, &deal)?, client))
        });
        let (line, client) = found.unwrap();
        let id = self
            .deal(json!({"game": game.to_string(), "client_seed": client}))
            .await;
        for (step, mv) in line.iter().enumerate() {
            self.make(&id, step, mv).await;
        }
    }

    /// Reads every list, ends what is unfinished, and plays one more staked game and another.
    pub(super) async fn play(&mut self, rng: &mut fastrand::Rng) {
        let (app, player) = (&self.app, self.player().await);
        let all = || json!({"game": "tripeaks"});
        let me = json!(app.me(player).await.unwrap());
        let history = app.history(player, from(json!({})), from(all())).await;
        app.stats(player).await.unwrap();
        app.jackpot().await.unwrap();
        app.statement(player, from(all())).await.unwrap();
        app.calendar(player, from(all())).await.unwrap();
        app.daily_board(player, from(all())).await.unwrap();
        app.weekly_board(player, from(all())).await.unwrap();
        for by in ["score", "points"] {
            app.leaderboard(player, from(json!({"by": by})))
                .await
                .unwrap();
        }
        for id in from::<Vec<String>>(column(&json!(history.unwrap())["games"], "id")) {
            unless_damaged(app.view(player, &id).await);
        }
        for id in from::<Vec<String>>(me["active"].clone()) {
            unless_damaged(app.end(player, &id).await);
        }
        if json!(app.me(player).await.unwrap())["balance"].as_i64() < Some(2 * BET) {
            app.start_afresh(player).await.unwrap();
        }
        let other = rng.choice(["tripeaks", "klondike1", "klondike3"]);
        let staked = json!({"game": "vegas", "bet": BET});
        for new in [staked.clone(), json!({"game": other})] {
            let id = self.deal(new).await;
            self.make(&id, 0, "draw").await;
            self.app.end(player, &id).await.unwrap();
        }
        self.deal(staked).await;
    }

    /// A save file, which must load, and what it holds.
    pub(super) async fn save(&self) -> (String, SaveSummary) {
        let mut saving = self.app.save(self.player().await).await.unwrap();
        let mut text = String::new();
        while let Some(piece) = self.app.next_save_piece(&mut saving).await.unwrap() {
            text += &piece;
        }
        assert_eq!(file(&text).check(), Ok(saving.summary()));
        (text, saving.summary())
    }

    pub(super) async fn load(&self, save: &str) {
        self.app
            .load(self.player().await, file(save))
            .await
            .unwrap();
    }

    pub(super) async fn close(&self) {
        self.app.storage().close().await;
    }

    pub(super) async fn restart(&mut self) {
        self.close().await;
        let machine = Seeded(self.app.machine().0.clone());
        self.app = start(&self.data, machine).await;
    }

    /// The next game is dealt from the very seed that waits in the backup.
    pub(super) async fn back_up(&mut self) -> Database {
        self.close().await;
        let backup = self.data.restored().await;
        let store = Store::open(&self.data.location()).await.unwrap();
        self.app = App::new(store, Seeded(self.app.machine().0.clone()), Company::Alone);
        let id = self.deal(json!({"game": "klondike1"})).await;
        self.app.end(self.player().await, &id).await.unwrap();
        backup
    }

    pub(super) async fn restore(&mut self, backup: &Database) {
        self.close().await;
        self.data = backup.restored().await;
        self.restart().await;
        self.deal(json!({"game": "klondike3"})).await;
    }

    pub(super) async fn audit_names_something(&self) -> bool {
        let audit = jackpeak_store::audit(&self.data.location()).await.unwrap();
        println!("  {:?}", audit.faults);
        audit.fault_count + audit.set_aside_count > 0
    }

    pub(super) async fn assert_audit_passes(&self) {
        let audit = jackpeak_store::audit(&self.data.location()).await.unwrap();
        assert_eq!(audit.faults, [""; 0]);
    }
}
