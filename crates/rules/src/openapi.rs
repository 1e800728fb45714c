//! The schema of a game's text.

use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::Game;

impl PartialSchema for Game {
    fn schema() -> RefOr<Schema> {
        let text = ObjectBuilder::new().schema_type(Type::String);
        (text.description(Some("Which game.")))
            .enum_values(Some(Self::ALL.map(|game| game.to_string())))
            .into()
    }
}

impl ToSchema for Game {}
