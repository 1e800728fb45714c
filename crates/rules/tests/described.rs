//! Described tables: what is refused, and that a position survives being described.

use jackpeak_rules::{
    Card, Deal, DealNumber, Game, Illegal, Move, Pile, Position, Seen,
    described::{Impossible, Layout, Spot, Table},
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::json;

fn unknown(count: usize) -> String {
    "?? ".repeat(count)
}

/// Klondike as dealt, with these in place of the first three piles and the foundations.
fn piles(first: &str, foundations: &str, waste: usize, stock: usize) -> String {
    let others = [3, 4, 5, 6].map(|down| format!("{}:??/", unknown(down)));
    let (waste, stock) = (unknown(waste), unknown(stock));
    format!("{first}/{}{foundations}/{waste}/{stock}", others.concat())
}

fn peaks(gone: &[usize], waste: &str, stock: usize) -> String {
    let places = (0..28).map(|place| if gone.contains(&place) { "- " } else { "?? " });
    format!("{}/{waste}/{}", String::from_iter(places), unknown(stock))
}

#[test]
fn an_impossible_table_says_what_is_wrong() {
    let long_run = format!("{}/??:??/?? ??:??", unknown(14));
    let of_piles = [
        (
            piles("7H/7H:2C/?? ??:3C", "", 0, 24),
            json!({"code": "card_twice", "card": "7H"}),
        ),
        (
            piles("7H/??:2C/?? ??:4C", "3C", 0, 21),
            json!({"code": "on_foundation_too", "card": "2C"}),
        ),
        (
            piles("7H/??:8C 7S/?? ??:3C", "", 0, 23),
            json!({"code": "broken_run", "pile": "2", "card": "7S", "under": "8C"}),
        ),
        (
            piles("7H/?? ??:2C/??:3C", "", 0, 24),
            json!({"code": "too_many_face_down", "pile": "2", "most": 1}),
        ),
        (
            piles(&long_run, "", 0, 11),
            json!({"code": "pile_too_long", "pile": "1"}),
        ),
        (
            piles("7H/??:2C/?? ??:3C", "", 1, 21),
            json!({"code": "too_few_cards", "count": 50, "by": 2}),
        ),
        (
            piles("7H/??:2C/?? ??:3C", "AS", 0, 24),
            json!({"code": "too_many_cards", "count": 53, "by": 1}),
        ),
        (
            piles("/??:2C/?? ??:3C", "", 1, 24),
            json!({"code": "too_many_to_draw", "count": 25, "most": 24}),
        ),
        (
            piles("7H/??:2C/?? ??:3C", "", 0, 24) + "/1",
            json!({"code": "wrong_layout"}),
        ),
        (peaks(&[], "7H", 23), json!({"code": "wrong_layout"})),
        (
            piles("7H/??:2C/?? ??:3C", "AS 2S", 0, 22),
            json!({"code": "not_a_table"}),
        ),
    ];
    let of_peaks = [
        (
            peaks(&[9, 18], "7H", 23),
            json!({"code": "covered_card_gone", "place": 9}),
        ),
        (
            peaks(&[], "", 24),
            json!({"code": "too_many_to_draw", "count": 24, "most": 23}),
        ),
        (
            peaks(&[18], "5H 6H 7H", 23),
            json!({"code": "too_many_cards", "count": 53, "by": 1}),
        ),
    ];
    for (game, cases) in [(Game::Vegas, &of_piles[..]), (Game::TriPeaks, &of_peaks)] {
        for (text, cause) in cases {
            assert_eq!(&json!(Table::read(game, text).err()), cause, "{text}");
        }
    }
}

fn blank(game: Game) -> Table {
    let stock = vec![None; 24 - usize::from(game == Game::TriPeaks)];
    Table::new(game, Layout::blank(game), Vec::new(), stock).unwrap()
}

#[test]
fn a_fresh_table_asks_for_its_face_up_cards_before_any_move() {
    let tops = Pile::ALL.map(|pile| Spot::Pile(pile, 0));
    assert_eq!(blank(Game::KLONDIKE3).unnamed(), tops);
    let open = (18..28).map(Spot::Peak).chain([Spot::Waste(0)]);
    assert_eq!(blank(Game::TriPeaks).unnamed(), Vec::from_iter(open));

    let refusal = blank(Game::Vegas).after(Move::Draw).unwrap_err();
    assert_eq!(refusal, Illegal::CardsUnnamed { count: 7 });
    let count = 52;
    let position = blank(Game::Vegas).position();
    assert_eq!(position, Err(Impossible::CardsUnknown { count }));
}

#[test]
fn the_last_card_and_those_gone_from_the_peaks_need_no_name() {
    let deal = Deal::try_from(&Card::ALL[..]).unwrap();
    let text = Table::from(&Position::new(Game::Vegas, &deal)).to_string();
    let table = Table::read(Game::Vegas, &text.replace("KS", "??")).unwrap();
    assert_eq!(table.deal(), Some(deal.clone()));

    let mut position = Position::new(Game::TriPeaks, &deal);
    (0..3).for_each(|_| position.play(Move::Draw).unwrap());
    let text = Table::from(&position).to_string().replace("3H 4H 5H", "");
    let table = Table::read(Game::TriPeaks, &text).unwrap();
    assert_eq!((table.unused().len(), table.unknown()), (3, 0));
    assert_eq!(table.position().unwrap().stock(), position.stock());
}

/// Each position of a game played at random, and the move made on it.
fn played() -> impl Strategy<Value = Vec<(Position, Move)>> {
    let picks = prop::collection::vec(any::<Index>(), 1..200);
    (0..Game::ALL.len(), 1..1_000_000_u64, picks).prop_map(|(game, number, picks)| {
        let deal = Deal::numbered(DealNumber::new(number).unwrap());
        let mut position = Position::new(Game::ALL[game], &deal);
        let steps = picks.into_iter().map_while(|pick| {
            let (before, legal) = (position.clone(), position.seen().legal());
            let mv = *legal.get(pick.index(legal.len().max(1)))?;
            position.play(mv).unwrap();
            Some((before, mv))
        });
        steps.collect()
    })
}

/// All that the rules tell of a position, but for Klondike's points.
fn facts(position: &Position) -> String {
    let seen = position.seen();
    let table = match seen {
        Seen::Piles(seen) => {
            let piles = Pile::ALL.map(|pile| (seen.down(pile), seen.up(pile)));
            let talon = (seen.waste(), seen.known_stock(), seen.turnovers());
            format!("{piles:?} {talon:?}")
        }
        Seen::Peaks(seen) => format!("{:?} {}", seen.peaks(), seen.waste()),
    };
    let hidden = (position.face_down(), position.stock(), seen.unseen());
    format!("{table} {hidden:?} {} {:?}", seen.cards(), seen.legal())
}

fn card_at(position: &Position, spot: Spot) -> Card {
    match (spot, position.seen()) {
        (Spot::Pile(pile, at), Seen::Piles(seen)) => seen.up(pile)[at],
        (Spot::Waste(at), Seen::Piles(seen)) => seen.waste()[at],
        (Spot::Waste(_), Seen::Peaks(seen)) => seen.waste(),
        (Spot::Peak(place), _) => position.deal().cards()[place],
        _ => panic!("{spot:?} is not on this table"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_position_described_and_read_back_is_the_same(steps in played()) {
        let dealt = &steps[0].0;
        prop_assert_eq!(Table::from(dealt).deal(), Some(dealt.deal().clone()));
        for (position, mv) in &steps {
            let text = Table::from(position).to_string();
            let mut read = Table::read(position.seen().game(), &text)?.position()?;
            prop_assert_eq!(facts(&read), facts(position));

            let mut position = position.clone();
            position.play(*mv)?;
            read.play(*mv)?;
            prop_assert_eq!(facts(&read), facts(&position));
        }
    }

    #[test]
    fn naming_each_card_as_it_turns_gives_just_what_was_seen(steps in played()) {
        let mut table = blank(steps[0].0.seen().game());
        for (position, mv) in &steps {
            for spot in table.unnamed() {
                table = table.naming(spot, card_at(position, spot))?;
            }
            prop_assert_eq!(&table, &Table::from(position.seen()));
            prop_assert_eq!(table.unused(), position.seen().unseen());
            prop_assert_eq!(&Table::read(table.game(), &table.to_string())?, &table);
            table = table.after(*mv)?;
        }
    }

    #[test]
    fn a_spoilt_text_is_refused_or_is_a_table_that_plays(
        steps in played(),
        edits in prop::collection::vec(any::<(Index, Index, bool)>(), 100),
    ) {
        let (position, _) = steps.last().unwrap();
        let text = Table::from(position).to_string().replace('/', " / ").replace(':', " : ");
        for (from, to, is_lost) in edits {
            let mut words: Vec<_> = text.split(' ').collect();
            let word = words.remove(from.index(words.len()));
            words.insert(to.index(words.len()), if is_lost { "??" } else { word });
            if let Ok(table) = Table::read(position.seen().game(), &words.join(" ")) {
                let start = table.position()?;
                prop_assert_eq!(Table::from(&start).unused(), []);
                for mv in start.seen().legal() {
                    start.clone().play(mv)?;
                }
            }
        }
    }
}

#[test]
fn play_waits_for_the_top_of_the_waste_and_for_no_card_under_it() {
    let second_pass = |waste: &str| {
        let piles = "JC/??:4C/?? ??:4H/?? ?? ??:9C/?? ?? ?? ??:KD/?? ?? ?? ?? ??:8S";
        let (last, stock) = ("?? ?? ?? ?? ?? ??:TC", "?? ".repeat(21));
        let text = format!("{piles}/{last}//{waste}/{stock}/1");
        Table::read(Game::KLONDIKE3, &text).unwrap()
    };
    let played = second_pass("?? ?? 3D").after("3D-2".parse().unwrap());
    assert_eq!(played.as_ref().unwrap().waste(), [None, None]);
    let refusal = played.unwrap().after(Move::Draw).unwrap_err();
    assert_eq!(refusal, Illegal::CardsUnnamed { count: 2 });
}

#[test]
fn draw_three_asks_for_the_waste_that_its_player_has_seen() {
    let card = Some("7H".parse().unwrap());
    let asked = |waste: &[_], turnovers| {
        let mut layout = Layout::blank(Game::KLONDIKE3);
        if let Layout::Piles { turnovers: it, .. } = &mut layout {
            *it = turnovers;
        }
        let stock = vec![None; 24 - waste.len()];
        let table = Table::new(Game::KLONDIKE3, layout, waste.to_vec(), stock);
        table.unwrap().unnamed().split_off(7)
    };
    // After a draw; after the top of an old waste was played; as first described; and once round.
    assert_eq!(
        asked(&[card, None, None, None], 0),
        [1, 2, 3].map(Spot::Waste)
    );
    assert_eq!(asked(&[None; 5], 0), [Spot::Waste(4)]);
    assert_eq!(asked(&[None, None, card], 0), []);
    assert_eq!(asked(&[None, None, card], 1), [0, 1].map(Spot::Waste));
}
