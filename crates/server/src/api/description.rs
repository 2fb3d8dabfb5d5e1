//! The parts of the OpenAPI description that no single route declares.

use utoipa::{
    OpenApi,
    openapi::{
        self, Components, Content, Ref, RefOr, Required, Schema,
        security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme},
    },
};

use super::socket;
use crate::error::ErrorBody;

#[derive(OpenApi)]
#[openapi(
    info(title = "Outflank", description = "Play Reversi against a bot or a friend, and study it."),
    components(schemas(ErrorBody, socket::ClientMessage, socket::Pong))
)]
pub(super) struct Description;

/// Adds what all routes share: the token, the cookie, the form of errors, and that no body counts as `{}`.
pub(super) fn describe_conventions(description: &mut openapi::OpenApi) {
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    let cookie = SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new("outflank_session")));
    let components = description.components.get_or_insert_default();
    components.add_security_scheme("token", bearer);
    components.add_security_scheme("cookie", cookie);
    let refusal = openapi::ResponseBuilder::new()
        .description("A refusal. 429 and 503 come with Retry-After.")
        .content("application/json", Content::new(Some(Ref::from_schema_name("ErrorBody"))))
        .build();
    for path in description.paths.paths.values_mut() {
        for operation in
            [&mut path.get, &mut path.post, &mut path.put, &mut path.delete].into_iter().flatten()
        {
            operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
            if let Some(RefOr::T(body)) = &mut operation.request_body
                && let Some(RefOr::T(Content { schema: Some(schema), .. })) = body.content.values().next()
                && needs_no_field(schema, components)
            {
                body.required = Some(Required::False);
            }
        }
    }
}

fn needs_no_field(schema: &RefOr<Schema>, components: &Components) -> bool {
    match schema {
        RefOr::Ref(reference) => {
            let name = reference.ref_location.trim_start_matches("#/components/schemas/");
            components.schemas.get(name).is_some_and(|schema| needs_no_field(schema, components))
        }
        RefOr::T(Schema::Object(object)) => !object.properties.is_empty() && object.required.is_empty(),
        RefOr::T(Schema::AllOf(parts)) => parts.items.iter().all(|part| needs_no_field(part, components)),
        RefOr::T(_) => false,
    }
}
