//! Turns text, as people save it, into the words that a job reads.

mod flaw;
mod grammar;
pub mod layout;
pub mod spelling;
mod split;
mod status;
mod title;
mod word;

pub use flaw::Flaw;
pub use grammar::{JobName, Place};
pub use split::Words;
pub use title::is_text;
pub use word::Word;
