//! Taking a damaged game out of play, so that its player can go on and loses no money.

use jackpeak_house::{Pence, Reason};

use crate::{App, Error, GameRow, Machine, Result, Scope, Span, Storage, play::books::Books};

impl<S: Storage, M: Machine> App<S, M> {
    /// Frees a damaged game's seat and gives its bet back. One that had ended is left as it is.
    pub(crate) async fn set_aside(&self, row: &GameRow) -> Result<()> {
        if row.seat.is_none() && !row.is_open() {
            return Ok(());
        }
        // Boxed, so that every move's future does not carry room for it.
        Box::pin(self.take_out_of_play(row)).await
    }

    async fn take_out_of_play(&self, row: &GameRow) -> Result<()> {
        self.mend(row.player).await?;
        let bet = match row.is_open() {
            true => self.unsettled_bet(row).await?,
            false => Pence::ZERO,
        };
        let (number, now) = (row.number, self.machine.now());
        let decide = move |loaded| {
            let mut books = Books::of_player(loaded)?;
            books.till.refund(bet);
            let mut changes = books.close(Some(number), now);
            changes.set_aside = Some(number);
            Ok((changes, ()))
        };
        let scope = Scope::of(Some(row.player), true);
        match self.storage.change(scope, decide).await {
            Err(Error::Conflict) => Ok(()),
            done => done,
        }
    }

    /// The game's bet by the ledger, since its own row cannot be trusted. Nothing if it has been
    /// paid or refunded.
    async fn unsettled_bet(&self, row: &GameRow) -> Result<Pence> {
        let mut span = Span::newest(100);
        loop {
            let page = self.storage.statement(row.player, span).await?;
            let Some(oldest) = page.last() else {
                return Ok(Pence::ZERO);
            };
            span.before = oldest.line.number;
            let lines = page.into_iter().map(|it| it.line);
            for line in lines.filter(|line| line.unreadable.is_none()) {
                match (line.game, line.reason) {
                    (Some(game), Reason::Bet) if game == row.number => return Ok(line.amount),
                    (Some(game), _) if game == row.number => return Ok(Pence::ZERO),
                    // Bets are in the order of their games.
                    (Some(game), Reason::Bet) if game < row.number => return Ok(Pence::ZERO),
                    _ => {}
                }
            }
        }
    }
}
