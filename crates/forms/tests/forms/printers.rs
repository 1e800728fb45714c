//! Any table of ours, laid out as other programs print theirs.

use jackpeak_rules::{
    Card, Rank, Suit,
    described::{Column, Layout, Slot, Table},
};

pub(crate) const PRINTERS: [fn(&Table) -> String; 4] = [named, numbered, arrowed, in_columns];

/// The order of these programs' foundations.
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];

fn parts(table: &Table) -> (&[Column; 7], [Vec<Slot>; 4]) {
    let Layout::Piles {
        columns,
        foundations,
        ..
    } = table.layout()
    else {
        panic!("{table} has no piles");
    };
    let foundation = |suit: Suit| {
        let ranks = (1..=foundations[suit as usize]).flat_map(Rank::new);
        ranks.map(|rank| Some(Card::new(rank, suit))).collect()
    };
    (columns, SUITS.map(foundation))
}

/// Each card in place of the `%` of a pattern.
fn each<'a>(pattern: &str, slots: impl IntoIterator<Item = &'a Slot>) -> String {
    let cards = slots.into_iter().flatten();
    cards
        .map(|card| pattern.replace('%', &card.to_string()))
        .collect()
}

pub(crate) fn named(table: &Table) -> String {
    let signed = |cards: String| {
        let signs = [('C', "♣"), ('D', "♦"), ('H', "♥"), ('S', "♠")];
        signs
            .iter()
            .fold(cards, |cards, &(letter, sign)| cards.replace(letter, sign))
    };
    let (columns, foundations) = parts(table);
    let mut lines = vec![
        ("Stock".to_owned(), each("%", table.stock().iter().rev())),
        ("Waste".to_owned(), each("%", table.waste())),
    ];
    for (cards, number) in foundations.iter().zip(1..) {
        lines.push((format!("Foundation{number}"), each("%", cards.last())));
    }
    for (Column { down, up }, number) in columns.iter().zip(1..) {
        let cards = format!("{}|{}", each("%", down), each("%", up));
        lines.push((format!("Tableau{number}"), cards));
    }
    lines.retain(|(_, cards)| cards.len() > 1);
    let lines = lines
        .into_iter()
        .map(|(name, cards)| format!("{name}: {}\n", signed(cards)));
    lines.collect::<String>() + "DrawCount: 3\n"
}

pub(crate) fn numbered(table: &Table) -> String {
    let (columns, foundations) = parts(table);
    let from_top = |cards: &[Slot]| each("% ", cards.iter().rev());
    let piles = columns
        .iter()
        .map(|it| from_top(&it.up) + &each("-%", it.down.iter().rev()));
    let rows = ([from_top(table.waste())].into_iter().chain(piles))
        .chain([each("% ", table.stock())])
        .chain(foundations.map(|cards| from_top(&cards)));
    rows.enumerate()
        .map(|(number, cards)| format!("{number:2}: {cards}\n"))
        .collect()
}

pub(crate) fn arrowed(table: &Table) -> String {
    let (columns, foundations) = parts(table);
    let top =
        |(cards, suit): (&Vec<Slot>, char)| format!(" {suit}-{:.1}", each("%", cards.last()) + "0");
    let tops: String = foundations.iter().zip("CDSH".chars()).map(top).collect();
    let (waste, stock) = (
        each("% ", table.waste().iter().rev()),
        each("% ", table.stock()),
    );
    let piles = columns
        .iter()
        .map(|it| format!(":{}{}\n", each(" <%>", &it.down), each(" %", &it.up)));
    format!(
        "Foundations:{tops}\nTalon: {waste}==> {stock}<==\n{}",
        String::from_iter(piles)
    )
}

pub(crate) fn in_columns(table: &Table) -> String {
    let (columns, foundations) = parts(table);
    let cell = |pattern, card: Option<&Slot>| format!("{:3}", each(pattern, card));
    let tops = foundations.map(|cards| cell(" %", cards.last())).concat();
    let waste = table.waste();
    let mut text = format!(
        "  A        B  C  D  E\n{}      {tops}\n",
        cell(" %", waste.last())
    );
    text += "  F  G  H  I  J  K  L\n";
    let longest = columns.iter().map(|it| it.down.len() + it.up.len()).max();
    for row in 0..=longest.unwrap() {
        text.extend(
            columns
                .iter()
                .map(|Column { down, up }| match row < down.len() {
                    true => cell(" %", down.get(row)),
                    false => cell("+%", up.get(row - down.len())),
                }),
        );
        text.push('\n');
    }
    let buried = Vec::from_iter(waste.iter().rev().skip(1).copied());
    text.extend(table.stock().chunks(7).map(|row| each(" %", row) + "\n"));
    text.extend(buried.chunks(7).map(|row| each("+%", row) + "\n"));
    text
}
