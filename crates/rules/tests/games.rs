//! The rules of play, one test for each numbered rule of docs/rules.md that this crate decides.

#[path = "games/challenges.rs"]
mod challenges;
#[path = "games/goals.rs"]
mod goals;
#[path = "games/klondike.rs"]
mod klondike;

use jackpeak_rules::{
    Card, Deal, Game, Move, Pile, Position, Seen, Suit,
    peaks::{self, Place},
    piles,
};

/// A game whose deal has these cards at these places, and the rest in the order of a new deck.
fn dealt(game: Game, placed: &[(usize, &str)]) -> Position {
    let mut cards = [None; 52];
    for &(first, text) in placed {
        for (place, card) in (first..).zip(text.split(' ')) {
            cards[place] = Some(card.parse::<Card>().unwrap());
        }
    }
    let mut rest = Card::ALL
        .into_iter()
        .filter(|&it| !cards.contains(&Some(it)));
    let cards = cards.map(|card| card.or_else(|| rest.next()).unwrap());
    Position::new(game, &Deal::try_from(cards.as_slice()).unwrap())
}

/// Vegas with these seven cards face up, and a stock that starts with these.
fn vegas_with(tops: &str, stock: &str) -> Position {
    let tops = [0, 2, 5, 9, 14, 20, 27].into_iter().zip(tops.split(' '));
    dealt(Game::Vegas, &tops.chain([(28, stock)]).collect::<Vec<_>>())
}

fn play(position: &mut Position, moves: &str) {
    for mv in moves.split(' ') {
        let played = position.play(mv.parse().unwrap());
        played.unwrap_or_else(|why| panic!("{mv}: {why}"));
    }
}

fn refusal(position: &Position, mv: &str) -> String {
    let mut after = position.clone();
    let why = after.play(mv.parse().unwrap()).unwrap_err();
    assert_eq!(after, *position, "a refused move changes nothing");
    why.to_string()
}

fn text(cards: &[Card]) -> String {
    let cards: Vec<_> = cards.iter().map(Card::to_string).collect();
    cards.join(" ")
}

fn peaks(position: &Position) -> &peaks::Seen {
    match position.seen() {
        Seen::Peaks(seen) => seen,
        Seen::Piles(_) => panic!("not TriPeaks"),
    }
}

fn table(position: &Position) -> &piles::Seen {
    match position.seen() {
        Seen::Piles(seen) => seen,
        Seen::Peaks(_) => panic!("not Vegas"),
    }
}

fn pile(position: &Position, number: usize) -> (u8, String) {
    let (seen, pile) = (table(position), Pile::ALL[number - 1]);
    (seen.down(pile), text(seen.up(pile)))
}

fn click(position: &Position, card: &str) -> Option<String> {
    let mv = table(position).click(card.parse().unwrap());
    mv.map(|mv| mv.to_string())
}

#[test]
fn t1_three_peaks_have_rows_of_3_6_9_and_10_that_overlap_in_pairs() {
    let lefts: Vec<_> = (0..28).filter_map(peaks::covered_by).collect();
    let expected = [
        3, 5, 7, 9, 10, 12, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    ];
    assert_eq!(lefts, expected.map(|left| [left, left + 1]));
}

#[test]
fn t2_the_reserve_starts_the_waste_and_leaves_23_in_the_stock() {
    let position = dealt(Game::TriPeaks, &[(28, "7H 2S")]);
    assert_eq!(peaks(&position).waste().to_string(), "7H");
    assert_eq!(peaks(&position).stock(), 23);
    assert_eq!(position.stock()[0].to_string(), "2S");
}

#[test]
fn t3_a_card_turns_up_by_itself_once_both_cards_on_it_are_gone() {
    let mut position = dealt(Game::TriPeaks, &[(9, "7S"), (18, "8H 9H"), (28, "7H")]);
    assert_eq!(peaks(&position).peaks()[..18], [Place::Down; 18]);
    play(&mut position, "8H");
    assert_eq!(peaks(&position).peaks()[9], Place::Down);
    let why = "The 7 of spades is not face up on the table.";
    assert_eq!(refusal(&position, "7S"), why);
    play(&mut position, "9H");
    assert_eq!(
        peaks(&position).peaks()[9],
        Place::Up("7S".parse().unwrap())
    );
    assert_eq!(peaks(&position).peaks()[10], Place::Down);
}

#[test]
fn t5_a_card_one_rank_away_is_taken_in_any_suit_and_king_meets_ace() {
    let mut position = dealt(Game::TriPeaks, &[(18, "KS AH 2D AS KH QD"), (28, "QH")]);
    let why = "The queen of diamonds is not one rank above or below the queen of hearts.";
    assert_eq!(refusal(&position, "QD"), why);
    assert!(refusal(&position, "AH").contains("not one rank"));
    play(&mut position, "KS AH 2D AS KH QD");
    assert_eq!(position.seen().cards(), 6);
    assert_eq!(peaks(&position).waste().to_string(), "QD");
}

#[test]
fn t6_the_stock_can_be_drawn_at_any_time_for_one_pass() {
    let mut position = dealt(Game::TriPeaks, &[(18, "8H"), (28, "7H 2S")]);
    assert!(position.seen().check("8H".parse().unwrap()).is_ok());
    play(&mut position, "draw");
    assert_eq!(peaks(&position).waste().to_string(), "2S");
    play(&mut position, &["draw"; 22].join(" "));
    assert!(refusal(&position, "draw").contains("no more passes"));
}

#[test]
fn t9_the_score_is_2800_less_100_for_each_card_left() {
    assert_eq!([0, 25, 28].map(peaks::score), [0, 2500, 2800]);
}

#[test]
fn v1_piles_hold_one_to_seven_cards_with_only_the_top_face_up() {
    let position = Position::new(Game::Vegas, &Deal::numbered("1".parse().unwrap()));
    let tops = ["JC", "4C", "4H", "9C", "7H", "8S", "TC"];
    for (down, top) in (0..).zip(tops) {
        assert_eq!(
            pile(&position, usize::from(down) + 1),
            (down, top.to_owned())
        );
    }
    assert_eq!(text(position.face_down()[2]), "9S 2H");
    assert_eq!(table(&position).stock(), 24);
    assert_eq!(
        (table(&position).waste().len(), position.seen().cards()),
        (0, 0)
    );
}

#[test]
fn v2_each_foundation_belongs_to_one_suit() {
    let mut position = vegas_with("AH 2D 2H 9S 9C 9D 9H", "KS");
    play(&mut position, "AH-F");
    let why = "The diamonds foundation needs the ace next.";
    assert_eq!(refusal(&position, "2D-F"), why);
    play(&mut position, "2H-F");
    let heights = Suit::ALL.map(|suit| table(&position).foundation(suit));
    assert_eq!(heights, [0, 0, 2, 0]);
}

#[test]
fn v3_three_waste_cards_show_and_only_the_top_one_moves() {
    let mut position = vegas_with("9S 9C 9D 9H 5S 5C 5D", "KS QS AH AS");
    play(&mut position, "draw draw draw draw");
    assert_eq!(text(table(&position).visible_waste()), "QS AH AS");
    assert!(refusal(&position, "AH-F").contains("Only the top card of the waste"));
    play(&mut position, "AS-F");
    assert_eq!(text(table(&position).visible_waste()), "KS QS AH");
}

#[test]
fn v4_the_stock_is_turned_one_card_at_a_time_and_never_refilled() {
    let mut position = vegas_with("9S 9C 9D 9H 5S 5C 5D", "KS");
    let stock = text(position.stock());
    play(&mut position, &["draw"; 24].join(" "));
    assert_eq!(text(table(&position).waste()), stock);
    assert!(refusal(&position, "draw").contains("stock is finished"));
}

#[test]
fn v5_foundations_go_up_by_suit_one_card_at_a_time_from_waste_or_tableau() {
    let mut position = vegas_with("AH 3H 2S 9S 9C 9D 9H", "2H");
    play(&mut position, "AH-F 2S-2");
    assert!(refusal(&position, "3H-F").contains("needs the 2 next"));
    play(&mut position, "draw 2H-F");
    assert!(refusal(&position, "3H-F").contains("one at a time"));
    assert_eq!(position.seen().cards(), 2);
}

#[test]
fn v6_only_a_foundations_top_card_may_go_back_to_the_tableau() {
    let mut position = vegas_with("AH 2H 3S 2C 9C 9D 9H", "KS");
    play(&mut position, "AH-F 2H-F");
    assert!(refusal(&position, "AH-4").contains("Only the top card of a foundation"));
    play(&mut position, "2H-3 AH-4");
    assert_eq!(position.seen().cards(), 0);
    assert_eq!(pile(&position, 3), (2, "3S 2H".to_owned()));
}

#[test]
fn v7_the_tableau_builds_down_in_alternating_colours() {
    let mut position = vegas_with("8S 7C 7H 6D 9H AD KS", "QS");
    for wrong in ["7C-1", "6D-1", "9H-1"] {
        assert_eq!(
            refusal(&position, wrong),
            "The 8 of spades takes only a red 7."
        );
    }
    assert_eq!(refusal(&position, "KS-6"), "No card can go on an ace.");
    play(&mut position, "7H-1");
    assert_eq!(pile(&position, 1), (0, "8S 7H".to_owned()));
}

#[test]
fn v8_any_face_up_card_moves_with_the_cards_on_it() {
    let mut position = vegas_with("8S 7H 6C 8C 9H 2D 2S", "QS");
    play(&mut position, "7H-1 6C-1 7H-4");
    assert_eq!(pile(&position, 1), (0, "8S".to_owned()));
    play(&mut position, "8C-5");
    assert_eq!(pile(&position, 5), (4, "9H 8C 7H 6C".to_owned()));
}

#[test]
fn v9_only_a_king_or_its_stack_goes_to_an_empty_pile() {
    let mut position = vegas_with("AH KS QH 9S 9C 9D 9H", "QS");
    play(&mut position, "AH-F");
    assert_eq!(
        refusal(&position, "QH-1"),
        "Only a king can go to an empty pile."
    );
    play(&mut position, "QH-2 KS-1");
    assert_eq!(pile(&position, 1), (0, "KS QH".to_owned()));
}

#[test]
fn v10_a_face_down_card_waits_for_its_click_and_takes_no_card_meanwhile() {
    let mut position = dealt(Game::Vegas, &[(0, "KS 8D AH"), (5, "7S")]);
    assert!(refusal(&position, "flip-2").contains("no face-down card on top"));
    play(&mut position, "AH-F");
    assert_eq!(pile(&position, 2), (1, String::new()));
    for early in ["KS-2", "7S-2"] {
        assert_eq!(
            refusal(&position, early),
            "Turn over the top card of pile 2 first."
        );
    }
    play(&mut position, "flip-2 7S-2");
    assert_eq!(pile(&position, 2), (0, "8D 7S".to_owned()));
}

#[test]
fn v11_a_click_prefers_the_foundation_then_the_leftmost_pile() {
    let mut position = vegas_with("2S AH 8S 7H 8C 6S 9D", "7D");
    assert_eq!(click(&position, "AH").unwrap(), "AH-F");
    assert_eq!(click(&position, "7H").unwrap(), "7H-3");
    assert_eq!(click(&position, "9D"), None);
    play(&mut position, "AH-F 7H-3 6S-3 draw");
    assert_eq!(click(&position, "AH"), None, "never off a foundation");
    assert_eq!(click(&position, "7H").unwrap(), "7H-5", "inside a stack");
    assert_eq!(click(&position, "7D").unwrap(), "7D-5", "from the waste");
}

#[test]
fn v11_a_click_never_shifts_a_king_between_empty_piles() {
    let mut position = dealt(Game::Vegas, &[(0, "KS 2H AH"), (5, "KH")]);
    play(&mut position, "AH-F flip-2 2H-F");
    assert_eq!(click(&position, "KS"), None);
    assert_eq!(click(&position, "KH").unwrap(), "KH-2");
    play(&mut position, "KS-2");
}

#[test]
fn a_card_is_safe_only_when_nothing_could_need_it() {
    let mut position = vegas_with("AH 2H 3H AS AC 9D 9H", "QS");
    let safe = |position: &Position| table(position).safe_move().map(|mv| mv.to_string());
    play(&mut position, "AH-F");
    assert_eq!(safe(&position).unwrap(), "2H-F");
    play(&mut position, "2H-F");
    assert_eq!(
        safe(&position).unwrap(),
        "AS-F",
        "3H may yet hold a black 2"
    );
    play(&mut position, "AS-F AC-F");
    assert_eq!(safe(&position).unwrap(), "3H-F");
}

#[test]
fn a_move_of_the_other_game_is_refused() {
    let (vegas, tripeaks) = (dealt(Game::Vegas, &[]), dealt(Game::TriPeaks, &[]));
    assert_eq!(
        refusal(&vegas, "AC"),
        "That is not a move in Jackpot Vegas."
    );
    assert_eq!(
        refusal(&tripeaks, "flip-1"),
        "That is not a move in TriPeaks."
    );
    assert!(vegas.seen().legal().contains(&Move::Draw));
}
