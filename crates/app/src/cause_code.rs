//! The list of every cause, for the OpenAPI document.

use jackpeak_coach::{Expectation, Why};
use jackpeak_forms::Unfit;
use jackpeak_house::{Evidence, Refused};
use jackpeak_rules::{Illegal, Unreadable, described::Impossible};
use strum::VariantNames;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::{CauseCode, Denial, Failure};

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
