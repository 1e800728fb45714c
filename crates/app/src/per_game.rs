//! An object with a field for each game.

use jackpeak_rules::Game;
use serde::{Serialize, Serializer};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{Object, Ref, RefOr, Schema},
};

/// A value for each of [`Game::ALL`], under the game's name. Give a field of this type an alias,
/// since `utoipa` can derive nothing from a generic type whose schema is written by hand.
pub(crate) struct PerGame<T>(pub(crate) Vec<(Game, T)>);

impl<T: Serialize> Serialize for PerGame<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(game, value)| (game, value)))
    }
}

impl<T: ToSchema> PartialSchema for PerGame<T> {
    fn schema() -> RefOr<Schema> {
        let fields = Game::ALL.iter().fold(Object::builder(), |object, game| {
            let object = object.property(game.to_string(), Ref::from_schema_name(T::name()));
            object.required(game.to_string())
        });
        fields.into()
    }
}

impl<T: ToSchema> ToSchema for PerGame<T> {
    fn schemas(all: &mut Vec<(String, RefOr<Schema>)>) {
        all.push((T::name().into(), T::schema()));
        T::schemas(all);
    }
}
