//! A player who makes a person's mistakes.

use jackpeak_coach::Player;
use jackpeak_rules::{Move, Pile, Position, Seen};

/// Plays carelessly for a while, and then greedily. Now and then it gives up instead.
pub(crate) fn play(mut position: Position, rng: &mut fastrand::Rng) -> Vec<Move> {
    let mut line = Vec::new();
    for _ in 0..rng.u8(..80) {
        let Some(mv) = careless(position.seen(), rng) else {
            break;
        };
        position.play(mv).unwrap();
        line.push(mv);
    }
    if rng.u8(..10) > 0 {
        line.extend(Player::Greedy.play(&mut position));
    }
    line
}

/// Any move that looks like progress, but one time in twelve any move at all.
fn careless(seen: &Seen, rng: &mut fastrand::Rng) -> Option<Move> {
    let legal = seen.legal();
    let looks_good = |&mv: &Move| match (mv, seen) {
        (Move::ToPile(card, _), Seen::Piles(table)) => {
            let is_lowest = |pile| table.up(pile).first() == Some(&card);
            let is_loose =
                table.waste().last() == Some(&card) || Pile::ALL.into_iter().any(is_lowest);
            is_loose && table.click(card).is_some()
        }
        _ => mv != Move::Draw,
    };
    let choices: Vec<Move> = match rng.u8(..12) {
        0 => legal.clone(),
        _ => legal.iter().copied().filter(looks_good).collect(),
    };
    rng.choice(choices)
        .or(legal.contains(&Move::Draw).then_some(Move::Draw))
}
