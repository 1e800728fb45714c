//! Errors, as RFC 9457 problem documents.

use std::fmt::Display;

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use jackpeak_house::Refused;
use jackpeak_store::Error;

/// Why a request failed.
#[derive(Debug, serde::Serialize, utoipa::ToSchema)]
pub(crate) struct Problem {
    /// Always `about:blank`: `code` tells problems apart.
    r#type: &'static str,
    /// The name of the HTTP status.
    title: &'static str,
    status: u16,
    /// The cause, as a sentence for the player.
    detail: String,
    /// The cause, for programs.
    code: &'static str,
    #[serde(skip)]
    retry_after_seconds: Option<u64>,
}

/// A problem's code, left on its response for the log.
#[derive(Clone, Copy)]
pub(crate) struct Code(pub(crate) &'static str);

impl Problem {
    pub(crate) fn new(status: StatusCode, code: &'static str, detail: impl Display) -> Self {
        Self {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            detail: detail.to_string(),
            code,
            retry_after_seconds: None,
        }
    }

    /// The request cannot be read.
    pub(crate) fn malformed(detail: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "invalid", detail)
    }

    /// The request can be read, but a value in it will not do.
    pub(crate) fn invalid(detail: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, "invalid", detail)
    }

    pub(crate) fn not_found(detail: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", detail)
    }

    pub(crate) fn wrong_method() -> Self {
        let detail = "This route does not take that method.";
        Self::new(StatusCode::METHOD_NOT_ALLOWED, "wrong_method", detail)
    }

    pub(crate) fn busy(detail: impl Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "busy", detail).retry_after(1)
    }

    pub(crate) fn retry_after(self, seconds: u64) -> Self {
        Self {
            retry_after_seconds: Some(seconds),
            ..self
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).expect("it came from a status");
        let mut response = (status, Json(&self)).into_response();
        response.extensions_mut().insert(Code(self.code));
        let headers = response.headers_mut();
        let kind = HeaderValue::from_static("application/problem+json");
        headers.insert(header::CONTENT_TYPE, kind);
        if let Some(seconds) = self.retry_after_seconds {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        response
    }
}

impl From<Refused> for Problem {
    fn from(refused: Refused) -> Self {
        const CONFLICT: StatusCode = StatusCode::CONFLICT;
        const UNPROCESSABLE: StatusCode = StatusCode::UNPROCESSABLE_ENTITY;
        let (status, code) = match refused {
            Refused::IllegalMove(_)
            | Refused::NothingToUndo
            | Refused::UndoTooFar
            | Refused::NoUndo
            | Refused::TooManySteps => (UNPROCESSABLE, "illegal_move"),
            Refused::StaleStep(_) => (CONFLICT, "stale_step"),
            Refused::Paused => (CONFLICT, "paused"),
            Refused::GameOver => (CONFLICT, "game_over"),
            Refused::NotOver => (CONFLICT, "not_over"),
            Refused::RefillNotNeeded(_) => (CONFLICT, "refill_not_needed"),
            Refused::LowBalance { .. } => (UNPROCESSABLE, "low_balance"),
            Refused::NoSuchBet(_) | Refused::NoSuchLimit(_) | Refused::NoSuchAmount => {
                (UNPROCESSABLE, "invalid")
            }
        };
        Self::new(status, code, refused)
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        // What the database said is for the host, not for every visitor.
        let failed = |status, code, detail| {
            tracing::error!(%error, "storage failed");
            Self::new(status, code, detail)
        };
        let conflict = |code| Self::new(StatusCode::CONFLICT, code, &error);
        match &error {
            Error::Refused(refused) => refused.clone().into(),
            Error::NoPlayer => Self::new(StatusCode::UNAUTHORIZED, "no_player", error),
            Error::NoGame => Self::not_found(error),
            Error::KeyReused => Self::invalid(error),
            Error::Unfinished(_) => conflict("unfinished_game"),
            Error::StaleCommitment => conflict("stale_commitment"),
            Error::NameTaken => conflict("name_taken"),
            Error::AlreadyNamed => conflict("already_named"),
            Error::DiskFull(_) => failed(
                StatusCode::INSUFFICIENT_STORAGE,
                "disk_full",
                "The house's disk is full, so that was not saved. Everything before it is safe.",
            ),
            Error::Damaged(_) => failed(
                StatusCode::INTERNAL_SERVER_ERROR,
                "damaged",
                "The house's database is damaged. Its log says where.",
            ),
            Error::Unavailable(_) => failed(
                StatusCode::SERVICE_UNAVAILABLE,
                "storage",
                "The house cannot reach its database. It is safe to try again.",
            )
            .retry_after(1),
        }
    }
}
