//! Causes as the API gives them, for a page to word in its own language.

use jackpeak_coach::{Expectation, Why};
use jackpeak_forms::Unfit;
use jackpeak_house::{Evidence, Refused};
use jackpeak_rules::{Illegal, Unreadable, described::Impossible};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::VariantNames;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::{Denial, Failure};

/// Why something was refused, advised or found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Cause {
    /// One code for each cause.
    #[schema(value_type = CauseCode)]
    pub code: String,
    /// What its sentence needs. Cards and piles are in their text forms, money is pence, and `why`
    /// is another cause.
    #[schema(value_type = HashMap<String, Value>)]
    pub args: Map<String, Value>,
}

impl Cause {
    /// The cause that a value stands for. Its type serialises with `#[serde(tag = "code")]`.
    pub fn of(value: &impl Serialize) -> Self {
        let value = serde_json::to_value(value).expect("a cause is plain data");
        let Value::Object(mut args) = value else {
            panic!("a cause is an object");
        };
        let Some(Value::String(code)) = args.remove("code") else {
            panic!("a cause has a code");
        };
        if let Some(why) = args.get_mut("why") {
            *why = serde_json::json!(Self::of(why));
        }
        Self { code, args }
    }
}

/// Stands for the list of codes in the OpenAPI document.
pub struct CauseCode;

impl CauseCode {
    /// Every code that the app can give.
    pub fn all() -> impl Iterator<Item = &'static str> {
        let lists = [
            Illegal::VARIANTS,
            Unreadable::VARIANTS,
            Impossible::VARIANTS,
            Unfit::VARIANTS,
            Why::VARIANTS,
            Expectation::VARIANTS,
            Evidence::VARIANTS,
            Denial::VARIANTS,
            Failure::VARIANTS,
        ];
        lists.into_iter().flatten().copied().chain(Refused::codes())
    }

    /// The schema of the app's codes, and of those that a door adds.
    pub fn schema_with(more: &[&'static str]) -> RefOr<Schema> {
        let codes = Self::all().chain(more.iter().copied());
        let text = ObjectBuilder::new().schema_type(Type::String);
        text.enum_values(Some(codes)).into()
    }
}

impl PartialSchema for CauseCode {
    fn schema() -> RefOr<Schema> {
        Self::schema_with(&[])
    }
}

impl ToSchema for CauseCode {}
