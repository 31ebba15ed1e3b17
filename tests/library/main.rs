//! `tinyrank-core` through its public API.

mod examples;
mod exhaustive;
mod text_properties;
mod value_properties;
