//! A house with a clock that the case winds, and a player who asks in JSON as a page would.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    future::poll_fn,
    pin::pin,
    rc::Rc,
    task::Poll,
};

use jackpeak_app::{
    App, Company, ExportKind, Lookup, Machine, PlayerId, Result, Search, Steady, Storage,
    run_described,
};
use jackpeak_house::Time;
pub(crate) use jackpeak_house::texts;
use jackpeak_rules::{Deal, Game, Position};
use jackpeak_solver::{Budget, Goal, Solver, Verdict};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::forge::file;

/// 2026-12-25, 12:00 UTC.
const START: i64 = 1_798_200_000_000;

#[derive(Default)]
pub(crate) struct Rig {
    elapsed_ms: Cell<i64>,
    stepped_ms: Cell<i64>,
    starts: Cell<i64>,
    draws: Cell<u64>,
    pub(crate) searches: Cell<usize>,
    /// The next search waits until it is polled again.
    stalls: Cell<bool>,
    /// What each search found. Cases deal the same daily again and again.
    found: RefCell<HashMap<(&'static str, String), String>>,
}

impl Machine for Rig {
    fn now(&self) -> Time {
        Time(START + self.elapsed_ms.get() + self.stepped_ms.get())
    }

    fn steady(&self) -> Steady {
        let (clock, ms) = (self.starts.get(), self.elapsed_ms.get());
        Steady { clock, ms }
    }

    fn random<const N: usize>(&self) -> [u8; N] {
        self.draws.update(|draws| draws + 1);
        std::array::from_fn(|place| self.draws.get().to_le_bytes()[place % 8])
    }

    /// By way of JSON, as a worker runs it.
    async fn search<J: Search>(&self, _: PlayerId, search: J) -> Result<J::Found> {
        poll_fn(|_| match self.stalls.take() {
            true => Poll::Pending,
            false => Poll::Ready(()),
        })
        .await;
        self.searches.update(|searches| searches + 1);
        let mut found = self.found.borrow_mut();
        let found = (found.entry((J::NAME, json!(search).to_string())))
            .or_insert_with_key(|(name, search)| run_described(name, search, &|| false).unwrap());
        Ok(serde_json::from_str(found).unwrap())
    }
}

pub(crate) fn from<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

#[track_caller]
pub(crate) fn ok(answer: Result<impl Serialize>) -> Value {
    json!(answer.unwrap())
}

/// The cause of a refusal.
#[track_caller]
pub(crate) fn cause<T>(answer: Result<T>) -> Value {
    json!(answer.err().expect("it should be refused").cause())
}

/// One field of each object in an array.
pub(crate) fn column(objects: &Value, field: &str) -> Value {
    let objects = objects.as_array().unwrap().iter();
    objects.map(|object| object[field].clone()).collect()
}

pub(crate) fn id(view: &Value) -> &str {
    view["id"].as_str().unwrap()
}

pub(crate) fn winning_line(game: Game, deal: &Deal, budget: Budget) -> Option<Vec<String>> {
    let mut solver = Solver::new(budget);
    let solution = solver.solve(&Position::new(game, deal), Goal::Win, &|| false);
    let line = solution.moves.iter().map(ToString::to_string).collect();
    (solution.verdict == Verdict::Winnable).then_some(line)
}

/// The moves that win a practice game from its deal, found without asking the house.
pub(crate) fn own_win(view: &Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let deal = text(&view["practice"]["deal"]).parse().unwrap();
    winning_line(
        text(&view["game"]).parse().unwrap(),
        &deal,
        Budget::default(),
    )
    .unwrap()
}

/// Some fields of an object, as an array.
pub(crate) fn fields(object: &Value, names: &[&str]) -> Value {
    names.iter().map(|&name| object[name].clone()).collect()
}

pub(crate) struct Visitor<S> {
    pub(crate) app: Rc<App<S, Rig>>,
    pub(crate) id: PlayerId,
}

impl<S: Storage> Visitor<S> {
    /// The first player of a new house.
    pub(crate) async fn first(storage: S, company: Company) -> Self {
        let app = Rc::new(App::new(storage, Rig::default(), company));
        app.open(|policy| policy).await.unwrap();
        let id = app.local_player().await.unwrap();
        Self { app, id }
    }

    pub(crate) async fn alone(storage: S) -> Self {
        Self::first(storage, Company::Alone).await
    }

    pub(crate) async fn another(&self) -> Self {
        Self {
            app: self.app.clone(),
            id: self.app.join().await.unwrap(),
        }
    }

    pub(crate) fn wait(&self, ms: i64) {
        self.app.machine().elapsed_ms.update(|before| before + ms);
    }

    /// Sets the system's clock forward or back, with no time passing.
    pub(crate) fn set_clock(&self, by_ms: i64) {
        self.app
            .machine()
            .stepped_ms
            .update(|before| before + by_ms);
    }

    /// From here on the machine knows nothing of how its clock was set before.
    pub(crate) fn restart_machine(&self) {
        self.app.machine().starts.update(|starts| starts + 1);
    }

    /// Holds a request at its first search, for as long as `other` takes.
    pub(crate) async fn overtaken<T>(
        &self,
        request: impl Future<Output = T>,
        other: impl Future,
    ) -> T {
        let (stalls, mut request) = (&self.app.machine().stalls, pin!(request));
        stalls.set(true);
        poll_fn(|context| {
            let polled = request.as_mut().poll(context);
            assert!(polled.is_pending(), "the request made no search");
            match stalls.get() {
                true => Poll::Pending,
                false => Poll::Ready(()),
            }
        })
        .await;
        other.await;
        request.await
    }

    pub(crate) async fn hint(&self, view: &Value) -> Value {
        ok(self.app.hint(self.id, id(view), from(json!({}))).await)
    }

    pub(crate) async fn me(&self) -> Value {
        ok(self.app.me(self.id).await)
    }

    /// The balance and the jackpot.
    pub(crate) async fn money(&self) -> [i64; 2] {
        let me = self.me().await;
        ["balance", "jackpot"].map(|sum| me[sum].as_i64().unwrap())
    }

    pub(crate) async fn try_deal(&self, new: Value, key: Option<&str>) -> Result<Value> {
        let view = self.app.deal(self.id, from(new), key).await?;
        Ok(json!(view))
    }

    pub(crate) async fn deal(&self, game: &str) -> Value {
        self.try_deal(json!({"game": game}), None).await.unwrap()
    }

    pub(crate) async fn deal_as(&self, new: Value) -> Value {
        self.try_deal(new, None).await.unwrap()
    }

    pub(crate) async fn stored_deal(&self, view: &Value) -> Deal {
        let by = Lookup::Id(id(view));
        let stored = self.app.storage().game(self.id, by).await.unwrap();
        stored.unwrap().row.deal.parse().unwrap()
    }

    pub(crate) async fn practise(&self, game: &str, choice: Value) -> Value {
        let new = json!({"game": game, "practice": choice});
        self.try_deal(new, None).await.unwrap()
    }

    /// Deals a real game that can be won, by choosing the client's seed to suit the house's.
    pub(crate) async fn deal_winnable(&self, game: Game) -> (Value, Vec<String>) {
        self.deal_winnable_as(json!({"game": game})).await
    }

    /// The same, with all the fields of a new game.
    pub(crate) async fn deal_winnable_as(&self, mut new: Value) -> (Value, Vec<String>) {
        let game = new["game"].as_str().unwrap().parse().unwrap();
        let player = self.app.storage().player(self.id).await.unwrap().unwrap();
        let server = player.next_seed.parse().unwrap();
        let found = (0..).map(|it: u32| it.to_string()).find_map(|client| {
            let deal = Deal::shuffled(&server, &client.parse().unwrap());
            let hasty = Budget::default().with_work(20_000);
            Some((winning_line(game, &deal, hasty)?, client))
        });
        let (line, client) = found.unwrap();
        new["client_seed"] = json!(client);
        (self.try_deal(new, None).await.unwrap(), line)
    }

    /// Deals a real game, and plays until it has scored a card, as a place on a board needs.
    pub(crate) async fn with_a_card(&self, new: Value) -> Value {
        let (mut view, line) = self.deal_winnable_as(new).await;
        let mut line = line.iter();
        while view["cards"] == 0 {
            view = self.try_move(&view, line.next().unwrap()).await.unwrap();
        }
        view
    }

    pub(crate) async fn try_move(&self, view: &Value, mv: &str) -> Result<Value> {
        let new = from(json!({"step": view["step"], "move": mv}));
        Ok(json!(self.app.make_move(self.id, id(view), new).await?))
    }

    pub(crate) async fn play(&self, mut view: Value, line: &[String]) -> Value {
        for mv in line {
            view = self.try_move(&view, mv).await.unwrap();
        }
        view
    }

    /// Wins a real game in this time.
    pub(crate) async fn win(&self, game: Game, ms: i64) -> Value {
        let (view, line) = self.deal_winnable(game).await;
        self.wait(ms);
        self.play(view, &line).await
    }

    /// Wins a practice game by the solver's line.
    pub(crate) async fn solve(&self, view: Value) -> Value {
        let solution = ok(self.app.solution(self.id, id(&view), from(json!({}))).await);
        let line: Vec<String> = from(solution["moves"].clone());
        self.play(view, &line).await
    }

    pub(crate) async fn view(&self, view: &Value) -> Value {
        ok(self.app.view(self.id, id(view)).await)
    }

    pub(crate) async fn end(&self, view: &Value) -> Value {
        ok(self.app.end(self.id, id(view)).await)
    }

    pub(crate) async fn history(&self, query: Value) -> Value {
        let (of, paging) = (from(query.clone()), from(query));
        ok(self.app.history(self.id, of, paging).await)
    }

    pub(crate) async fn statement(&self, query: Value) -> Value {
        ok(self.app.statement(self.id, from(query)).await)
    }

    pub(crate) async fn stats(&self) -> Value {
        ok(self.app.stats(self.id).await)
    }

    pub(crate) async fn board(&self) -> Value {
        self.board_of(json!({})).await
    }

    pub(crate) async fn board_of(&self, query: Value) -> Value {
        ok(self.app.leaderboard(self.id, from(query)).await)
    }

    pub(crate) async fn daily_board(&self) -> Value {
        let of = from(json!({"game": "tripeaks", "date": "2026-12-25"}));
        ok(self.app.daily_board(self.id, of).await)
    }

    pub(crate) async fn weekly_board(&self, query: Value) -> Value {
        ok(self.app.weekly_board(self.id, from(query)).await)
    }

    pub(crate) async fn result(&self, view: &Value) -> Value {
        ok(self.app.result(self.id, id(view), from(json!({}))).await)
    }

    pub(crate) async fn calendar(&self) -> Value {
        let of = from(json!({"game": "tripeaks"}));
        ok(self.app.calendar(self.id, of).await)
    }

    pub(crate) async fn save(&self) -> String {
        let mut saving = self.app.save(self.id).await.unwrap();
        let mut text = String::new();
        while let Some(piece) = self.app.next_save_piece(&mut saving).await.unwrap() {
            text += &piece;
        }
        text
    }

    pub(crate) async fn load(&self, text: &str) -> Result<()> {
        self.app.load(self.id, file(text)).await
    }

    pub(crate) async fn export(&self, kind: ExportKind) -> String {
        let mut export = self.app.export(self.id, kind).await.unwrap();
        let mut text = String::new();
        while let Some(piece) = self.app.next_piece(&mut export).await.unwrap() {
            text += &piece;
        }
        text
    }
}
