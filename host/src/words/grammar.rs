//! What each word of an input stands for.

#[derive(Clone, Copy, PartialEq)]
pub enum JobName {
    Sort,
    Prizes,
}

/// Entries are counted from 1.
pub enum Place {
    Order(usize),
    Count,
    List(usize),
}

impl JobName {
    pub fn index_of_count(self) -> usize {
        match self {
            Self::Sort => 10,
            Self::Prizes => 0,
        }
    }

    pub fn place_of(self, index: usize) -> Place {
        match index.checked_sub(self.index_of_count()) {
            None => Place::Order(index + 1),
            Some(0) => Place::Count,
            Some(entry) => Place::List(entry),
        }
    }
}
