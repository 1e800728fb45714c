//! No search takes more memory than it says, since a server's budget rests on what they say.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use futures_util::FutureExt;
use jackpeak_app::{App, Company, Machine, PlayerId, Result, Search, run_described};
use jackpeak_coach::{
    daily::goals_for_dealt,
    memory::{deal_bytes, review_bytes},
};
use jackpeak_house::{Log, Time};
use jackpeak_rules::{Deal, DealNumber, Game, Position, described::Table};
use jackpeak_suite::Memory;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn hold(bytes: isize) {
    HELD.with(|held| held.update(|(now, most)| (now + bytes, most.max(now + bytes))));
}

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        hold(layout.size().cast_signed());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        hold(-layout.size().cast_signed());
        unsafe { System.dealloc(block, layout) }
    }
}

/// What some work gives, and the most bytes that it held.
fn weighed<T>(work: impl FnOnce() -> T) -> (T, usize) {
    HELD.set((0, 0));
    (work(), HELD.get().1.cast_unsigned())
}

/// Holds each search to its word, and notes the most that each kind took.
#[derive(Default)]
struct Scales {
    draws: Cell<u64>,
    took: RefCell<BTreeMap<&'static str, usize>>,
}

impl Machine for Scales {
    fn steady(&self) -> jackpeak_app::Steady {
        jackpeak_app::Steady { clock: 0, ms: 0 }
    }

    fn now(&self) -> Time {
        Time(1_798_200_000_000)
    }

    fn random<const N: usize>(&self) -> [u8; N] {
        self.draws.update(|draws| draws + 1);
        std::array::from_fn(|place| self.draws.get().to_le_bytes()[place % 8])
    }

    async fn search<J: Search>(&self, _: PlayerId, search: J) -> Result<J::Found> {
        let said = search.most_bytes();
        let (found, took) = weighed(|| search.run(&|| false));
        assert!(took <= said, "{} said {said} and took {took}", J::NAME);
        let mut most = self.took.borrow_mut();
        let most = most.entry(J::NAME).or_default();
        *most = took.max(*most);
        Ok(found)
    }
}

fn from<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

#[track_caller]
fn ok(answer: impl Future<Output = Result<impl Serialize>>) -> Value {
    json!(answer.now_or_never().unwrap().unwrap())
}

struct Player(App<Memory, Scales>, PlayerId);

impl Player {
    fn new() -> Self {
        let app = App::new(Memory::default(), Scales::default(), Company::Shared);
        app.open(|policy| policy).now_or_never().unwrap().unwrap();
        let id = app.join().now_or_never().unwrap().unwrap();
        Self(app, id)
    }

    /// The new game's id.
    fn practise(&self, game: &str, choice: Value) -> String {
        let new = from(json!({"game": game, "practice": choice}));
        from(ok(self.0.deal(self.1, new, None))["id"].take())
    }

    fn took(&self) -> BTreeMap<&'static str, usize> {
        let took = self.0.machine().took.take();
        println!("{took:?}");
        took
    }
}

#[test]
fn every_kind_of_search_keeps_to_its_word_in_every_game() {
    let player = Player::new();
    let Player(app, me) = &player;
    for game in ["vegas", "tripeaks", "klondike1", "klondike3"] {
        player.practise(game, json!({"daily": "2026-12-25"}));
        player.practise(game, json!({"winnable": "any"}));
        for number in 1..=2 {
            let id = player.practise(game, json!({"number": number}));
            ok(app.solution(*me, &id, from(json!({}))));
            // Hints lead well into the game, and needless draws then give a review its mistakes.
            for step in 0..60 {
                if game != "tripeaks" {
                    ok(app.chores(*me, &id));
                }
                let hint = ok(app.hint(*me, &id, from(json!({}))))["move"].take();
                let can_draw = |view: Value| {
                    from::<Vec<String>>(view["legal"].clone()).contains(&"draw".into())
                };
                let mv = match hint {
                    Value::Null => break,
                    _ if step % 3 == 2 && can_draw(ok(app.view(*me, &id))) => json!("draw"),
                    hint => hint,
                };
                ok(app.make_move(*me, &id, from(json!({"step": step, "move": mv}))));
            }
            ok(app.end(*me, &id));
            ok(app.verdict(*me, &id));
            ok(app.review(*me, &id));
        }
        let dealt = Position::new(game.parse().unwrap(), &Deal::numbered("1".parse().unwrap()));
        for table in [Table::from(&dealt), Table::from(dealt.seen())] {
            let goal = json!({"code": "win_in_moves", "args": {"most": 90}});
            let asked = json!({"game": game, "table": table.to_string(), "goal": goal});
            ok(app.table_hint(*me, from(asked)));
        }
        let puzzles = ok(app.puzzles(*me, from(json!({"game": game}))));
        for puzzle in puzzles["puzzles"].as_array().unwrap() {
            let answer = from(json!({"after": puzzle["after"], "move": null}));
            ok(app.answer_puzzle(*me, puzzle["id"].as_str().unwrap(), answer));
        }
    }
    let kinds = Vec::from_iter(player.took().into_keys()).join(" ");
    assert_eq!(
        kinds,
        "answer chores daily hint mistakes review solution table_hint winnable"
    );
}

#[test]
fn a_search_that_fills_its_table_keeps_to_its_word() {
    let player = Player::new();
    let Player(app, me) = &player;
    let id = player.practise("klondike3", json!({"number": 94463}));
    ok(app.end(*me, &id));
    assert_eq!(ok(app.verdict(*me, &id))["verdict"], "unknown");
    assert_eq!(ok(app.review(*me, &id))["verdict"], "unknown");
    assert!(player.took()["review"] > 30_000_000);

    // The search for its first win has all its work, so no goal can be proved.
    let deal = Deal::numbered(DealNumber::new(4_025_992_000).unwrap());
    let position = Position::new(Game::KLONDIKE3, &deal);
    let (goals, took) = weighed(|| goals_for_dealt(&position, 25_992, &|| false));
    assert_eq!(goals, Some(jackpeak_rules::StarGoals::JUST_WIN));
    assert!((1_000_000..deal_bytes()).contains(&took), "{took}");
}

/// Then it keeps to its word even if its table is full as well.
#[test]
fn the_longest_game_adds_no_more_to_a_review_than_is_said() {
    let deal = Deal::numbered(DealNumber::new(17).unwrap());
    let table = Table::from(&Position::new(Game::Vegas, &deal)).to_string();
    let review = |line: &[&str]| {
        let played = json!({"game": "vegas", "table": table, "line": line});
        let search = json!([played]).to_string();
        weighed(|| run_described("mistakes", &search, &|| false).unwrap()).1
    };
    let line = ["5D-2", "5D-3"].repeat(Log::MOST_STEPS / 2);
    let (short, long) = (review(&[]), review(&line));
    let said = review_bytes(line.len()) - review_bytes(0);
    assert!(long - short <= said, "from {short} to {long}");

    let played = json!({"game": "vegas", "table": table, "line": line});
    let search = json!({"id": "1", "played": played, "ran_out": false}).to_string();
    let (_, took) = weighed(|| run_described("review", &search, &|| false).unwrap());
    assert!(took <= review_bytes(line.len()), "{took}");
}
