//! Dealing a game.

use jackpeak_house::{Act, Bet, Marathon, Now, Pence, Round, Seconds, View};
use jackpeak_rules::{Game, Grade};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    App, Changes, Error, Loaded, Lookup, Machine, Numbered, PlayerId, RequestError, Result, Scope,
    Storage, StoredGame, TallyRow, asked,
    error::field,
    play::{books::Books, players::next_seed, practice::Choice, shuffle::Shuffle},
    storage::game_row::Seat,
    storage::rows::sha256_hex,
};

/// Every `/me` reads the unfinished games. One more daily than this ends the one begun first.
const MOST_DAILIES_WAITING: usize = 40;

/// A game to deal. Unknown fields are refused: a misspelt `practice` must not stake a bet.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    #[schema(value_type = Game)]
    game: String,
    /// Vegas only; 104 if left out. Practice stakes nothing.
    bet: Option<Pence>,
    /// TriPeaks only. If left out, 180 in a real game and no clock in practice.
    #[schema(minimum = 1, maximum = 3600)]
    seconds: Option<i64>,
    /// Up to 64 bytes; empty if left out.
    #[schema(max_length = 64)]
    client_seed: Option<String>,
    /// If given, a real game is dealt only under this commitment.
    commitment: Option<String>,
    practice: Option<Choice>,
    // Left out when absent, as any later field must be: stored keys hold a hash of this JSON.
    /// Whether a page attends the countdown from the deal on.
    #[serde(skip_serializing_if = "Option::is_none")]
    attended: Option<bool>,
    /// TriPeaks only, in place of `seconds`: a real game with no clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    relaxed: Option<bool>,
    /// Klondike only: one of `pass_limits`. No limit if left out, but a retry keeps its game's.
    #[serde(skip_serializing_if = "Option::is_none")]
    passes: Option<u8>,
    /// TriPeaks and Klondike only: a real game that can be won, of this grade. Random if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Grade>)]
    winnable: Option<String>,
    /// TriPeaks only: the next board of the player's marathon, or the first of a new one.
    #[serde(skip_serializing_if = "Option::is_none")]
    marathon: Option<bool>,
}

/// A request to deal was read, and found good.
#[derive(Serialize, ToSchema)]
pub struct GoodDeal {}

/// What makes a request to deal safe to repeat: a client's key, and a hash of the request.
#[derive(Clone)]
struct RequestKey {
    key: String,
    hash: String,
}

impl RequestKey {
    fn new(key: &str, request: &NewGame) -> Result<Self> {
        let is_plain = key.bytes().all(|byte| matches!(byte, b'\t' | b' '..=b'~'));
        if !is_plain || !(1..=255).contains(&key.len()) {
            return Err(RequestError::BadKey.into());
        }
        let request = serde_json::to_string(request).expect("it was read from JSON");
        Ok(Self {
            key: key.to_owned(),
            hash: sha256_hex(request),
        })
    }
}

/// A request to deal, read and found good.
#[derive(Clone)]
enum Order {
    Real(Game, Bet, Option<Seconds>, Shuffle),
    /// Which board is due is known only once the last has given up its seat.
    Marathon(Marathon, Shuffle),
    Practice(Box<Round>),
}

/// All that dealing needs from outside, so that it can be decided by a plain function.
#[derive(Clone)]
struct Dealing {
    order: Order,
    key: Option<RequestKey>,
    attended: bool,
    id: String,
    fresh_seed: String,
    now: Now,
}

impl Order {
    fn seat(&self) -> Seat {
        match self {
            Self::Real(game, ..) => Seat::Real(*game),
            Self::Marathon(..) => Seat::Marathon,
            Self::Practice(round) => Seat::of(round.record()),
        }
    }
}

impl Dealing {
    fn decide(self, loaded: Loaded) -> Result<(Changes, View)> {
        let now = self.now.time;
        let number = loaded.number.expect("the scope adds a game");
        let mut player = loaded.player.ok_or(RequestError::NoPlayer)?;
        let (owner, server) = (player.id, next_seed(&player)?);
        // A real game spends the seed that the house had committed to, and commits to another.
        if !matches!(self.order, Order::Practice(_)) {
            player.next_seed = self.fresh_seed;
        }
        let mut books = Books::open(loaded.house, Some(player))?;
        let mut round = match self.order {
            Order::Real(game, bet, limit, shuffle) => Round::real(
                game,
                shuffle.seeds(server)?,
                bet,
                limit,
                &mut books.till,
                now,
            )?,
            Order::Marathon(board, shuffle) => {
                let tally = TallyRow::find(&loaded.tallies, Game::TriPeaks);
                if tally.is_some_and(|it| it.marathons.next.unwrap_or(Marathon::FIRST) != board) {
                    return Err(Error::Conflict);
                }
                let (seeds, limit) = (shuffle.seeds(server)?, Some(board.limit()));
                Round::real(
                    Game::TriPeaks,
                    seeds,
                    Bet::DEFAULT,
                    limit,
                    &mut books.till,
                    now,
                )?
                .in_marathon(board)
            }
            Order::Practice(round) => *round,
        };
        round = round.timed_by(self.now.offset);
        if self.attended {
            round = round.attended();
        }
        let view = View::new(&self.id, &round, now);
        let mut game = StoredGame::new(number, self.id, owner, &round);
        (game.row.request_key, game.row.request_hash) =
            self.key.map(|it| (it.key, it.hash)).unzip();
        let mut changes = books.close(Some(number), now);
        changes.game = Some(game);
        Ok((changes, view))
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// Deals a game. A new practice game ends the last one, and a new attempt at a daily the last at
    /// that daily. The same `key` with the same request
    /// gives the same game again, and runs no search.
    pub async fn deal(&self, player: PlayerId, new: NewGame, key: Option<&str>) -> Result<View> {
        let key = key.map(|key| RequestKey::new(key, &new)).transpose()?;
        if let Some(view) = self.dealt_by(player, key.as_ref()).await? {
            return Ok(view);
        }
        let attended = new.attended == Some(true);
        let order = self.read_order(player, new).await?;
        let scope = Scope {
            player: Some(player),
            money: matches!(order, Order::Real(game, ..) if game.terms().staked),
            adds: Some(Numbered::Game),
        };
        let mut is_mended = false;
        // Goes round again after a mend, or if another deal took the seat, the key or the seed.
        loop {
            let dealt = match self.make_way(player, order.clone(), key.as_ref()).await {
                Ok(order) => {
                    let dealing = Dealing {
                        order,
                        key: key.clone(),
                        attended,
                        id: hex::encode(self.machine.random::<12>()),
                        fresh_seed: self.fresh_seed(),
                        now: self.now(),
                    };
                    let decide = |loaded| dealing.decide(loaded);
                    self.storage.change(scope, decide).await
                }
                Err(error) => Err(error),
            };
            let error = match dealt {
                Err(error) if error.is_damage() && !is_mended => {
                    self.mend(player).await?;
                    is_mended = true;
                    continue;
                }
                Ok(_) | Err(Error::Service(..)) => return dealt,
                Err(error) => error,
            };
            // What stood in the way may have been this same request, sent twice at once.
            match self.dealt_by(player, key.as_ref()).await? {
                Some(view) => return Ok(view),
                None if error == Error::Conflict => {}
                None => return Err(error),
            }
        }
    }

    /// Refuses a request to deal that cannot be read. It deals nothing, and ends no game.
    pub async fn check_deal(&self, player: PlayerId, new: NewGame) -> Result<GoodDeal> {
        self.read_order(player, new).await.map(|_| GoodDeal {})
    }

    /// The game that a key has already dealt.
    async fn dealt_by(&self, player: PlayerId, key: Option<&RequestKey>) -> Result<Option<View>> {
        let Some(RequestKey { key, hash }) = key else {
            return Ok(None);
        };
        match self.storage.game(player, Lookup::Key(key)).await? {
            None => Ok(None),
            Some(game) if game.row.request_hash.as_ref() != Some(hash) => {
                Err(RequestError::KeyReused.into())
            }
            Some(game) => self.view(player, &game.row.id).await.map(Some),
        }
    }

    async fn read_order(&self, player: PlayerId, new: NewGame) -> Result<Order> {
        let game = asked::dealt_game(&new.game, new.passes)?;
        let winnable = asked::winnable(game, new.winnable.as_deref())?;
        let bet = new.bet.map(Bet::new).transpose()?;
        let usual = new.practice.is_none().then_some(Seconds::DEFAULT);
        let limit = asked::limit(game, new.seconds, new.relaxed, usual)?;
        let seed = field("client_seed", &new.client_seed.unwrap_or_default())?;
        let shown = new.commitment.map(|text| field("commitment", &text));
        let shuffle = Shuffle::new(seed, shown.transpose()?, winnable);
        let is_marathon = new.marathon == Some(true);
        let is_plain = game == Game::TriPeaks
            && (new.seconds.is_none() && new.relaxed != Some(true))
            && (new.practice.is_none() && winnable.is_none());
        Ok(match new.practice {
            _ if is_marathon && !is_plain => Err(RequestError::NotAMarathon)?,
            _ if bet.is_some() && !game.terms().staked => {
                Err(RequestError::TakesNoBet { game: game.plain() })?
            }
            Some(_) if winnable.is_some() => Err(RequestError::WinnablePractice)?,
            Some(choice) => {
                Order::Practice(Box::new(self.practice(player, game, choice, limit).await?))
            }
            None if is_marathon => Order::Marathon(Marathon::FIRST, shuffle),
            None => Order::Real(game, bet.unwrap_or(Bet::DEFAULT), limit, shuffle),
        })
    }

    /// Frees the order's seat. Only then can no more help be given in a practice deal's earlier
    /// games, so only then are they looked at; and only then is a winnable deal worth searching for.
    async fn make_way(
        &self,
        player: PlayerId,
        mut order: Order,
        key: Option<&RequestKey>,
    ) -> Result<Order> {
        self.free_seat(player, order.seat(), key).await?;
        match &mut order {
            Order::Real(game, .., shuffle) => self.pick_shuffle(player, *game, shuffle).await?,
            Order::Marathon(board, shuffle) => {
                *board = self.next_board(player).await?.unwrap_or(Marathon::FIRST);
                shuffle.winnable = Some(board.grade());
                self.pick_shuffle(player, Game::TriPeaks, shuffle).await?;
            }
            Order::Practice(round) => {
                let opening = &round.record().opening;
                let earlier = match round.record().terms.day() {
                    Some(_) => self.attempts(player, opening).await?,
                    None => self.mark_attempts(player, opening, Act::Rehearse).await?,
                };
                let earlier: Vec<_> = earlier.iter().filter_map(|row| row.record().ok()).collect();
                **round = round.clone().following(&earlier);
            }
        }
        Ok(order)
    }

    /// The board that the player's marathon has come to, if one is under way.
    pub(crate) async fn next_board(&self, player: PlayerId) -> Result<Option<Marathon>> {
        Ok(self.tally(player, Game::TriPeaks).await?.marathons.next)
    }

    /// A practice game or a daily gives up its seat to the next. A real one keeps it until it is over.
    async fn free_seat(
        &self,
        player: PlayerId,
        seat: Seat,
        key: Option<&RequestKey>,
    ) -> Result<()> {
        let (name, key) = (Some(seat.name()), key.map(|it| &it.key));
        let seated = self.storage.seated(player).await?;
        let dailies = || seated.iter().filter(|row| row.day.is_some());
        let is_crowded =
            matches!(seat, Seat::Daily(..)) && dailies().count() >= MOST_DAILIES_WAITING;
        let oldest = dailies()
            .min_by_key(|row| row.number)
            .filter(|_| is_crowded);
        let Some(holder) = seated.iter().find(|row| row.seat == name).or(oldest) else {
            return Ok(());
        };
        if key.is_some() && holder.request_key.as_ref() == key {
            return Err(Error::Conflict);
        }
        let act = match seat {
            Seat::Practice | Seat::Daily(..) => Act::End,
            Seat::Real(_) | Seat::Marathon => Act::Look,
        };
        match self.tend(holder, act).await?.as_ref().map(Round::record) {
            Some(held) if held.outcome.is_none() => {
                let game = held.terms.game().plain();
                Err(RequestError::UnfinishedGame { game }.into())
            }
            _ => Ok(()),
        }
    }
}
