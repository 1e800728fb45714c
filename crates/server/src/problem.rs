//! Errors, as RFC 9457 problem documents.

use std::fmt::Display;

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use jackpeak_app::{self as app, Cause, RequestError};

pub(crate) type Answer<T> = Result<Json<T>, Problem>;

/// Why a request failed.
#[derive(Debug, serde::Serialize, utoipa::ToSchema)]
pub(crate) struct Problem {
    /// Always `about:blank`: `code` tells problems apart.
    r#type: &'static str,
    /// The name of the HTTP status.
    title: &'static str,
    status: u16,
    /// The cause, as an English sentence.
    detail: String,
    /// The kind of problem, for programs.
    code: &'static str,
    cause: Box<Cause>,
    #[serde(skip)]
    retry_after_seconds: Option<u64>,
}

/// A problem's code, left on its response for the log.
#[derive(Clone, Copy)]
pub(crate) struct Code(pub(crate) &'static str);

impl Problem {
    fn new((status, code): (u16, &'static str), cause: Cause, detail: impl Display) -> Self {
        let name = StatusCode::from_u16(status).ok();
        Self {
            r#type: "about:blank",
            title: name
                .and_then(|it| it.canonical_reason())
                .unwrap_or_default(),
            status,
            detail: detail.to_string(),
            code,
            cause: Box::new(cause),
            retry_after_seconds: matches!(status, 429 | 503).then_some(1),
        }
    }

    /// With the one status that a load balancer looks for.
    pub(crate) fn as_unavailable(&self) -> Self {
        Self::new((503, self.code), (*self.cause).clone(), &self.detail)
    }

    /// With one more sentence for whoever reads the English.
    pub(crate) fn adding(mut self, sentence: impl Display) -> Self {
        self.detail = format!("{} {sentence}", self.detail);
        self
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).expect("every class has a real status");
        let mut response = (status, Json(&self)).into_response();
        response.extensions_mut().insert(Code(self.code));
        let headers = response.headers_mut();
        let kind = HeaderValue::from_static("application/problem+json");
        headers.insert(header::CONTENT_TYPE, kind);
        if status == StatusCode::UNAUTHORIZED {
            let challenge = HeaderValue::from_static("Cookie realm=\"Jackpeak\"");
            headers.insert(header::WWW_AUTHENTICATE, challenge);
        }
        if let Some(seconds) = self.retry_after_seconds {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        response
    }
}

impl From<app::Error> for Problem {
    fn from(error: app::Error) -> Self {
        if let app::Error::Service(_, error) = &error
            && !error.is_empty()
        {
            tracing::error!(error, "a request failed");
        }
        let mut problem = Self::new(error.class(), error.cause(), &error);
        if let app::Error::Request(RequestError::RateLimited { seconds, .. }) = error {
            problem.retry_after_seconds = Some(seconds);
        }
        problem
    }
}

impl From<RequestError> for Problem {
    fn from(error: RequestError) -> Self {
        app::Error::from(error).into()
    }
}

impl From<jackpeak_store::Error> for Problem {
    fn from(error: jackpeak_store::Error) -> Self {
        app::Error::from(error).into()
    }
}
