//! The rules that classic Klondike adds to the Vegas table.

use jackpeak_rules::{
    Card, Deal, Draw, Game, Illegal, Move, Passes, Position,
    described::{Impossible, Table},
};

use super::{play, refusal, table, text, vegas_with};

/// The deal of [`vegas_with`], to be played as Klondike.
fn klondike_with(game: Game, tops: &str, stock: &str) -> Position {
    Position::new(game, vegas_with(tops, stock).deal())
}

fn draw(position: &mut Position, times: usize) {
    (0..times).for_each(|_| play(position, "draw"));
}

#[test]
fn k1_klondike_has_the_table_and_moves_of_vegas() {
    let mut vegas = vegas_with("AS 7H 8C KD 2S 9D 3H", "AH");
    for game in [Game::KLONDIKE1, Game::KLONDIKE3] {
        let klondike = Position::new(game, vegas.deal());
        assert_eq!(game.to_string().parse(), Ok(game));
        assert_eq!(klondike.seen().game(), game);
        assert_eq!(klondike.seen().legal(), vegas.seen().legal());
        assert_eq!(klondike.face_down(), vegas.face_down());
        assert_eq!(refusal(&klondike, "7H"), "That is not a move in Klondike.");
    }
    play(&mut vegas, "AS-F");
    assert_eq!(table(&vegas).points(), None);
}

#[test]
fn k2_a_draw_turns_one_card_or_three_and_each_is_seen() {
    let dealt = |game| klondike_with(game, "KS 7H 8C KD 2S 9D 3H", "4D 5D AH");
    let mut one = dealt(Game::KLONDIKE1);
    draw(&mut one, 1);
    assert_eq!(text(table(&one).waste()), "4D");
    assert_eq!(one.seen().unseen().len(), 44);
    draw(&mut one, 2);
    assert_eq!(table(&one).safe_move(), "AH-F".parse().ok());

    let mut three = dealt(Game::KLONDIKE3);
    draw(&mut three, 1);
    assert_eq!(text(table(&three).waste()), "4D 5D AH");
    assert_eq!(three.seen().unseen().len(), 42);
    assert_eq!(table(&three).safe_move(), None);
    // With one card gone, the second pass ends with a draw of two.
    play(&mut three, "AH-F");
    draw(&mut three, 7 + 1 + 7);
    assert_eq!(
        (table(&three).stock(), table(&three).waste().len()),
        (2, 21)
    );
    draw(&mut three, 1);
    assert_eq!(
        (table(&three).stock(), table(&three).waste().len()),
        (0, 23)
    );
}

#[test]
fn k3_a_draw_on_an_empty_stock_turns_the_waste_over() {
    for (game, draws) in [(Game::KLONDIKE1, 24), (Game::KLONDIKE3, 8)] {
        let mut position = klondike_with(game, "KS 7H 8C KD 2S 9D 3H", "4D 5D AH");
        let stock = position.stock().to_vec();
        assert_eq!(table(&position).known_stock(), []);
        for pass in 1..=30 {
            draw(&mut position, draws);
            assert_eq!(table(&position).waste(), stock);
            draw(&mut position, 1);
            let seen = table(&position);
            assert_eq!((seen.waste(), seen.turnovers()), (&[][..], pass));
            assert_eq!((seen.known_stock(), position.stock()), (&*stock, &*stock));
        }
        // Only the face-down cards are left to imagine.
        let hidden = position.face_down().concat();
        assert_eq!(position.seen().imagine(&hidden), Some(position));
    }

    let stock = Card::ALL
        .into_iter()
        .filter(|card| card.rank().number() <= 6);
    let stock: Vec<Card> = stock.collect();
    let mut position = klondike_with(Game::KLONDIKE1, "KS 7H 8C KD 9S 9D TH", &text(&stock));
    for card in stock {
        play(&mut position, &format!("draw {card}-F"));
    }
    assert_eq!(
        refusal(&position, "draw"),
        "The stock and the waste are both empty."
    );
    assert!(!position.seen().legal().contains(&Move::Draw));
}

#[test]
fn k4_points_follow_the_moves_and_never_fall_below_zero() {
    let after = |position: &mut Position, moves| {
        play(position, moves);
        table(position).points().unwrap()
    };
    let mut one = klondike_with(Game::KLONDIKE1, "AS 7H 8C 2H 2S 9D 3H", "6S AD");
    assert_eq!(table(&one).points(), Some(0));
    for (moves, points) in [
        ("AS-F", 10),
        ("AS-4", 0),
        ("7H-3", 0),
        ("flip-2", 5),
        ("draw 6S-3", 10),
        ("draw AD-F", 20),
        ("AS-F 2S-F", 40),
        ("2S-7", 25),
    ] {
        assert_eq!(after(&mut one, moves), points, "{moves}");
    }

    // Twelve cards go up from the stock, and twelve are left to turn over.
    let rising = "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC";
    let threes = "3C 2C AC 6C 5C 4C 9C 8C 7C QC JC TC";
    for (game, stock, cards_a_draw, points) in [
        (Game::KLONDIKE1, rising, 1, [20, 0, 0, 0, 0]),
        (Game::KLONDIKE3, threes, 3, [120, 120, 120, 100, 80]),
    ] {
        let mut position = klondike_with(game, "KS 7H 8S KD 9S 9D TH", stock);
        for cards in rising.split(' ').collect::<Vec<_>>().chunks(cards_a_draw) {
            draw(&mut position, 1);
            (cards.iter()).for_each(|card| play(&mut position, &format!("{card}-F")));
        }
        for points in points {
            draw(&mut position, 12 / cards_a_draw + 1);
            assert_eq!(table(&position).points(), Some(points), "{game}");
        }
    }
}

#[test]
fn klondike_looks_the_same_whatever_the_face_down_cards_are() {
    let mut one = klondike_with(Game::KLONDIKE3, "KS 7H 8C KD 2S 9D 3H", "4D 5D AH");
    let mut cards = *one.deal().cards();
    cards.swap(1, 26);
    let mut other = Position::new(Game::KLONDIKE3, &Deal::try_from(&cards[..]).unwrap());
    for mv in ["draw", "AH-F"]
        .into_iter()
        .chain(["draw"; 30])
        .chain(["7H-3"])
    {
        play(&mut one, mv);
        play(&mut other, mv);
        assert_eq!(one.seen(), other.seen());
    }
    play(&mut one, "flip-2");
    play(&mut other, "flip-2");
    assert_ne!(one.seen(), other.seen());
}

fn limited(draw: Draw, passes: u8) -> Game {
    Game::Klondike(draw, Passes::AtMost(passes.try_into().unwrap()))
}

#[test]
fn the_stock_is_finished_after_the_last_pass_and_points_are_as_without_a_limit() {
    for (size, draws) in [(Draw::One, 24), (Draw::Three, 8)] {
        for passes in 1..=5 {
            let [mut position, mut unlimited] = [
                limited(size, passes),
                Game::Klondike(size, Passes::Unlimited),
            ]
            .map(|game| klondike_with(game, "AS AH AC AD 2S 2H 2C", "4D"));
            for mv in ["AS-F", "AH-F", "AC-F", "AD-F", "2S-F", "2H-F", "2C-F"] {
                play(&mut position, mv);
                play(&mut unlimited, mv);
            }
            for pass in 1..=passes {
                assert_eq!(table(&position).is_last_pass(), pass == passes);
                let draws = draws + usize::from(pass < passes);
                draw(&mut position, draws);
                draw(&mut unlimited, draws);
                assert_eq!(table(&position).points(), table(&unlimited).points());
            }
            assert!(!position.seen().legal().contains(&Move::Draw));
            let refusal = position.play(Move::Draw).unwrap_err();
            assert_eq!(refusal, Illegal::StockFinished);
            assert_eq!(table(&position).waste().len(), 24);
        }
    }
}

#[test]
fn a_described_table_keeps_to_the_pass_limit() {
    let mut position = klondike_with(limited(Draw::Three, 3), "KS 7H 8C KD 2S 9D 3H", "4D");
    draw(&mut position, 9 + 9 + 8);
    let text = Table::from(&position).to_string();
    let read = |passes| Table::read(limited(Draw::Three, passes), &text);
    assert_eq!(read(2), Err(Impossible::WrongLayout));
    assert!(read(3).unwrap().after(Move::Draw).is_err());
    assert!(read(4).unwrap().after(Move::Draw).is_ok());
}

#[test]
fn a_pass_limit_is_a_part_of_the_games_text() {
    let text = limited(Draw::Three, 2).to_string();
    assert_eq!(text, "klondike3-passes2");
    assert_eq!(text.parse(), Ok(limited(Draw::Three, 2)));
    for text in ["klondike3-passes0", "klondike3-passes", "vegas-passes2"] {
        assert!(text.parse::<Game>().is_err(), "{text}");
    }
}
