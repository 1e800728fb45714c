//! What the OpenAPI document says of every route alike.

use axum::http::StatusCode;

use utoipa::openapi::{
    Content, OpenApi, Ref, RefOr, ResponseBuilder,
    path::Operation,
    security::{ApiKey, ApiKeyValue, SecurityRequirement, SecurityScheme},
};

use crate::cookies;

const SESSION: &str = "session";

pub(super) fn complete(document: &mut OpenApi) {
    let components = document.components.get_or_insert_default();
    let cookie = ApiKeyValue::with_description(
        cookies::COMMON_NAME,
        "Set by `POST /players` and by signing in. Each house adds an ending of its own to the \
         name, and reads its value under either. Under `jackpeak play`, none is needed.",
    );
    components.add_security_scheme(SESSION, SecurityScheme::ApiKey(ApiKey::Cookie(cookie)));
    document.security = Some(vec![SecurityRequirement::new(SESSION, [""; 0])]);

    for path in document.paths.paths.values_mut() {
        let operations = [
            &mut path.get,
            &mut path.post,
            &mut path.put,
            &mut path.delete,
        ];
        operations.into_iter().flatten().for_each(describe_answers);
    }
}

/// Each answer needs a description, and any route may answer with a problem.
fn describe_answers(operation: &mut Operation) {
    let responses = &mut operation.responses.responses;
    for (status, response) in responses.iter_mut() {
        if let RefOr::T(response) = response
            && response.description.is_empty()
        {
            let status = status.parse::<StatusCode>().ok();
            let name = status.and_then(|status| status.canonical_reason());
            response.description = name.unwrap_or_default().to_owned();
        }
    }
    let schema = Some(Ref::from_schema_name("Problem"));
    let problem = ResponseBuilder::new()
        .description("The request was refused, or failed.")
        .content("application/problem+json", Content::new(schema));
    responses.insert("default".to_owned(), problem.build().into());
}
