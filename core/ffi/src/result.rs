//! Result codes and their text.

use core::ffi::c_char;
use tinyrank_core::ErrorKind;

/// 0 is success. Positive codes are those of the Rust library; negative ones exist only in C.
pub type tinyrank_result = i32;

/// The call succeeded.
pub const TINYRANK_OK: tinyrank_result = 0;
/// A byte is neither a digit nor a separator.
pub const TINYRANK_UNEXPECTED_CHARACTER: tinyrank_result = 1;
/// A number is above 999,999,999.
pub const TINYRANK_NUMBER_TOO_LARGE: tinyrank_result = 2;
/// An entry of the digit order is above 9.
pub const TINYRANK_ORDER_ENTRY_TOO_LARGE: tinyrank_result = 3;
/// The digit order does not start with 0.
pub const TINYRANK_ORDER_NOT_FROM_ZERO: tinyrank_result = 4;
/// The digit order has a digit twice.
pub const TINYRANK_REPEATED_DIGIT: tinyrank_result = 5;
/// The count is 0.
pub const TINYRANK_ZERO_COUNT: tinyrank_result = 6;
/// The count is above TINYRANK_MAX_NUMBERS or TINYRANK_MAX_RANKS, or a sorter is full.
pub const TINYRANK_OVER_CAPACITY: tinyrank_result = 7;
/// A seat is 0 or above the count.
pub const TINYRANK_SEAT_OUT_OF_RANGE: tinyrank_result = 8;
/// A seat is ranked twice.
pub const TINYRANK_REPEATED_SEAT: tinyrank_result = 9;
/// There are more numbers than the count.
pub const TINYRANK_TOO_MANY_NUMBERS: tinyrank_result = 10;
/// The answer was asked for before the whole input was given.
pub const TINYRANK_ENDS_EARLY: tinyrank_result = 11;
/// Input came after a finish call. The answer is intact.
pub const TINYRANK_ALREADY_FINISHED: tinyrank_result = 12;
/// The call needs a digit order or a count, and none is set yet.
pub const TINYRANK_NOT_STARTED: tinyrank_result = 13;
/// A pointer is NULL. The state is unchanged.
pub const TINYRANK_NULL_POINTER: tinyrank_result = -1;
/// The array has no room for every prize. Nothing was written.
pub const TINYRANK_BUFFER_TOO_SMALL: tinyrank_result = -2;
/// The sorter has no number left.
pub const TINYRANK_EMPTY: tinyrank_result = -3;

pub(crate) type Outcome<T = ()> = Result<T, tinyrank_result>;

/// Lets a function's body use `?`.
pub(crate) fn result_of(body: impl FnOnce() -> Outcome) -> tinyrank_result {
    body().err().unwrap_or(TINYRANK_OK)
}

pub(crate) const fn code_of(kind: ErrorKind) -> tinyrank_result {
    kind as tinyrank_result
}

/// Returns the core's own text for a code, ended by a NUL at compile time.
macro_rules! return_core_message {
    ($result:ident, $($code:ident = $kind:ident,)*) => {$(
        if $result == $code {
            const { assert!($code == code_of(ErrorKind::$kind)) }
            const TEXT: &[u8] = ErrorKind::$kind.message().as_bytes();
            const WITH_NUL: &[u8] = &with_nul::<{ TEXT.len() + 1 }>(TEXT);
            return WITH_NUL.as_ptr().cast();
        }
    )*};
}

const fn with_nul<const LENGTH: usize>(text: &[u8]) -> [u8; LENGTH] {
    let mut bytes = [0; LENGTH];
    bytes.split_at_mut(text.len()).0.copy_from_slice(text);
    bytes
}

/// Describes any result, known or not, in one line of ASCII. The text is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn tinyrank_message(result: tinyrank_result) -> *const c_char {
    return_core_message! {
        result,
        TINYRANK_UNEXPECTED_CHARACTER = UnexpectedCharacter,
        TINYRANK_NUMBER_TOO_LARGE = NumberTooLarge,
        TINYRANK_ORDER_ENTRY_TOO_LARGE = OrderEntryTooLarge,
        TINYRANK_ORDER_NOT_FROM_ZERO = OrderNotFromZero,
        TINYRANK_REPEATED_DIGIT = RepeatedDigit,
        TINYRANK_ZERO_COUNT = ZeroCount,
        TINYRANK_OVER_CAPACITY = OverCapacity,
        TINYRANK_SEAT_OUT_OF_RANGE = SeatOutOfRange,
        TINYRANK_REPEATED_SEAT = RepeatedSeat,
        TINYRANK_TOO_MANY_NUMBERS = TooManyNumbers,
        TINYRANK_ENDS_EARLY = EndsEarly,
        TINYRANK_ALREADY_FINISHED = AlreadyFinished,
        TINYRANK_NOT_STARTED = NotStarted,
    }
    match result {
        TINYRANK_OK => c"ok",
        TINYRANK_NULL_POINTER => c"a pointer is NULL",
        TINYRANK_BUFFER_TOO_SMALL => c"the buffer is too small",
        TINYRANK_EMPTY => c"the sorter is empty",
        _ => c"unknown result code",
    }
    .as_ptr()
}
