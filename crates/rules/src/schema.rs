//! The serde forms that OpenAPI cannot derive.

use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::{Move, Position};

macro_rules! as_text {
    ($type:ty, $description:literal) => {
        impl PartialSchema for $type {
            fn schema() -> RefOr<Schema> {
                ObjectBuilder::new().schema_type(Type::String).description(Some($description)).into()
            }
        }

        impl ToSchema for $type {}
    };
}

as_text!(Move, "A square, or pass.");
as_text!(Position, "64 cells of X, O and - from a1 to h8, a space, and the side to move: X or O.");
