//! The rule that both jobs have for a count.

use crate::ErrorKind;

/// Accepts 1 to `CAPACITY`, which every constructor holds within a `u32`.
pub(crate) fn checked_count<const CAPACITY: usize>(count: u32) -> Result<u32, ErrorKind> {
    if count == 0 {
        Err(ErrorKind::ZeroCount)
    } else if count > CAPACITY as u32 {
        Err(ErrorKind::OverCapacity)
    } else {
        Ok(count)
    }
}
