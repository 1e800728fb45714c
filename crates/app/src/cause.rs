//! Causes as the API gives them, for a page to word in its own language.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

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
