//! The built page, served from memory.

use axum::{
    extract::State,
    http::{HeaderMap, HeaderValue, Method, Uri, header},
    response::{IntoResponse, Response},
};

use crate::{problem::Problem, state::ServerRef};
use jackpeak_app::RequestError;

pub(crate) async fn serve(
    State(app): State<ServerRef>,
    method: Method,
    uri: Uri,
    request: HeaderMap,
) -> Result<Response, Problem> {
    let missing = || Problem::from(RequestError::NotFound);
    let path = match uri.path().trim_start_matches('/') {
        api if api.starts_with("api/") => return Err(missing()),
        file if file.contains('.') => file,
        // The page has routes of its own, which must survive a reload.
        _ => "index.html",
    };
    let plain = app.page.get_file(path).ok_or_else(missing)?;
    if method != Method::GET && method != Method::HEAD {
        let allowed = [(header::ALLOW, "GET,HEAD")];
        return Ok((allowed, Problem::from(RequestError::WrongMethod)).into_response());
    }

    let packed = [("br", "br"), ("gzip", "gz")]
        .into_iter()
        .filter(|(encoding, _)| accepts(&request, encoding))
        .find_map(|(encoding, ending)| {
            Some((encoding, app.page.get_file(format!("{path}.{ending}"))?))
        });
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    // The build names what is under assets/ by its content.
    let caching = match path.starts_with("assets/") {
        true => "public, max-age=31536000, immutable",
        false => "no-cache",
    };
    let headers = [
        (header::CONTENT_TYPE, kind.as_ref()),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
    ];
    let file = packed.map_or(plain, |(_, file)| file);
    let mut response = (headers, file.contents()).into_response();
    if let Some((encoding, _)) = packed {
        let encoding = HeaderValue::from_static(encoding);
        (response.headers_mut()).insert(header::CONTENT_ENCODING, encoding);
    }
    Ok(response)
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let offers = request.get(header::ACCEPT_ENCODING);
    let offers = offers.and_then(|offers| offers.to_str().ok());
    offers.unwrap_or_default().split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        name.trim() == encoding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
