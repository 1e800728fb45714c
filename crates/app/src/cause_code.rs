//! The list of every cause, for the OpenAPI document.

use jackpeak_coach::{Expectation, Sureness, Why};
use jackpeak_forms::{LayoutError, Note};
use jackpeak_house::{Evidence, PlayError};
use jackpeak_rules::{BestWin, Challenge, Illegal, Unreadable, described::Impossible};
use strum::VariantNames;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::{CauseCode, RequestError, ServiceError};

impl PartialSchema for CauseCode {
    fn schema() -> RefOr<Schema> {
        let lists = [
            Illegal::VARIANTS,
            Unreadable::VARIANTS,
            Impossible::VARIANTS,
            LayoutError::VARIANTS,
            Note::VARIANTS,
            Challenge::VARIANTS,
            Why::VARIANTS,
            Expectation::VARIANTS,
            Sureness::VARIANTS,
            BestWin::VARIANTS,
            Evidence::VARIANTS,
            RequestError::VARIANTS,
            ServiceError::VARIANTS,
        ];
        let codes = lists.into_iter().flatten().copied();
        let text = ObjectBuilder::new().schema_type(Type::String);
        text.enum_values(Some(codes.chain(PlayError::codes())))
            .into()
    }
}

impl ToSchema for CauseCode {}
