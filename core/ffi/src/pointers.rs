//! Turns C's pointers into references, and NULL into an error.

use crate::result::{Outcome, TINYRANK_NULL_POINTER, tinyrank_result};
use core::{
    mem::{self, MaybeUninit},
    slice,
};

/// It holds no code, so that a checked pointer stays one word.
pub struct Null;

impl From<Null> for tinyrank_result {
    fn from(_: Null) -> Self {
        TINYRANK_NULL_POINTER
    }
}

/// A struct that C allocates, and the Rust value that lives in it.
///
/// # Safety
///
/// All zero bytes must be a new `Value`, as `tinyrank-core` promises for its sized types.
pub unsafe trait Storage: Sized {
    type Value;
}

pub unsafe fn init<S: Storage>(storage: *mut S) -> Outcome {
    const { assert!(size_of::<S::Value>() <= size_of::<S>()) }
    const { assert!(align_of::<S::Value>() <= align_of::<S>()) }
    // This stops the build if zero is not a valid value.
    const { mem::forget(unsafe { mem::zeroed::<S::Value>() }) }
    // Writing `Value::new()` could build it on the stack first, and a plain fill links a `memclr`.
    let words = unsafe { outputs(storage.cast::<u32>(), size_of::<S>() / 4) }?;
    for word in words {
        unsafe { word.as_mut_ptr().write_volatile(0) };
    }
    Ok(())
}

pub unsafe fn state<'call, S: Storage>(storage: *mut S) -> Result<&'call mut S::Value, Null> {
    unsafe { storage.cast::<S::Value>().as_mut() }.ok_or(Null)
}

pub unsafe fn const_state<'call, S: Storage>(storage: *const S) -> Result<&'call S::Value, Null> {
    unsafe { storage.cast::<S::Value>().as_ref() }.ok_or(Null)
}

pub unsafe fn inputs<'call, T>(first: *const T, length: usize) -> Result<&'call [T], Null> {
    if first.is_null() {
        return Err(Null);
    }
    Ok(unsafe { slice::from_raw_parts(first, length) })
}

pub unsafe fn in_place<'call, T>(first: *mut T, length: usize) -> Result<&'call mut [T], Null> {
    if first.is_null() {
        return Err(Null);
    }
    Ok(unsafe { slice::from_raw_parts_mut(first, length) })
}

pub unsafe fn output<'call, T>(place: *mut T) -> Result<&'call mut MaybeUninit<T>, Null> {
    unsafe { place.cast::<MaybeUninit<T>>().as_mut() }.ok_or(Null)
}

pub unsafe fn outputs<'call, T>(
    first: *mut T,
    capacity: usize,
) -> Result<&'call mut [MaybeUninit<T>], Null> {
    unsafe { in_place(first.cast(), capacity) }
}
