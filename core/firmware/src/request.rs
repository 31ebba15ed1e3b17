//! Cuts the port's bytes into requests, and drops what terminals add to them.

use core::iter::{Peekable, from_fn};
use core::mem;
use embedded_io::ErrorKind::{BrokenPipe, ConnectionReset, Interrupted, NotConnected, TimedOut};
use embedded_io::{Error, Read};

const CTRL_D: u8 = 0x04;
const XON: u8 = 0x11;
const XOFF: u8 = 0x13;
const ESC: u8 = 0x1b;

/// What the port reported during one request.
#[derive(Default)]
pub struct Request {
    /// A byte may have been lost or changed.
    pub is_damaged: bool,
    /// The port ended before the request did.
    pub is_closed: bool,
}

impl Request {
    /// The text of the request. Nothing is read past its Ctrl-D or the line of its `end`.
    pub fn text(&mut self, port: &mut impl Read) -> Peekable<impl Iterator<Item = u8>> {
        let up_to_ctrl_d = from_fn(move || {
            loop {
                let mut byte = [0];
                match (port.read(&mut byte).map_err(|error| error.kind()), byte) {
                    (Err(TimedOut | Interrupted), _) => {}
                    (Ok(0) | Err(NotConnected | ConnectionReset | BrokenPipe), _) => {
                        self.is_closed = true;
                        return None;
                    }
                    // `ConnectionAborted` belongs here: embassy-nrf gives it for a UART's break.
                    (Err(_), _) => self.is_damaged = true,
                    (Ok(_), [CTRL_D]) => return None,
                    (Ok(_), [XON | XOFF]) => {}
                    (Ok(_), [byte]) => return Some(byte),
                }
            }
        });
        let pasted = without_paste_markers(up_to_ctrl_d.fuse().peekable());
        let sent = without_telnet_nuls(pasted);
        up_to_end(sent.peekable()).fuse().peekable()
    }
}

/// Takes bytes for as long as they spell `word`, and returns whether all of it was there.
///
/// The bytes may be in any case, but `word` must be in lower case.
pub fn take(bytes: &mut Peekable<impl Iterator<Item = u8>>, word: &[u8]) -> bool {
    word.iter().all(|letter| {
        let taken = bytes.next_if(|byte| byte.to_ascii_lowercase() == *letter);
        taken.is_some()
    })
}

/// Takes blanks, and returns whether there were any.
pub fn take_blanks(bytes: &mut Peekable<impl Iterator<Item = u8>>) -> bool {
    from_fn(|| bytes.next_if(|byte| matches!(byte, b' ' | b'\t'))).count() > 0
}

pub fn is_line_over(bytes: &mut Peekable<impl Iterator<Item = u8>>) -> bool {
    matches!(bytes.peek(), None | Some(b'\r' | b'\n'))
}

/// Telnet sends a bare CR as CR and NUL.
fn without_telnet_nuls(bytes: impl Iterator<Item = u8>) -> impl Iterator<Item = u8> {
    let mut previous = 0;
    bytes.filter(move |&byte| (mem::replace(&mut previous, byte), byte) != (b'\r', 0))
}

// When a match fails part-way, the two filters below pass on only one of the bytes that they took.
// One is enough to fail the request, so they need no buffer.

fn without_paste_markers(
    mut bytes: Peekable<impl Iterator<Item = u8>>,
) -> impl Iterator<Item = u8> {
    from_fn(move || {
        let bytes = &mut bytes;
        while take(bytes, &[ESC]) {
            if !take(bytes, b"[") {
                return Some(ESC);
            }
            let is_marker =
                take(bytes, b"20") && (take(bytes, b"0") || take(bytes, b"1")) && take(bytes, b"~");
            if !is_marker {
                return Some(b'[');
            }
        }
        bytes.next()
    })
}

/// Stops at `end` as the last word of a line. Noise before that word does not hide it.
fn up_to_end(mut bytes: Peekable<impl Iterator<Item = u8>>) -> impl Iterator<Item = u8> {
    let mut starts_a_word = true;
    from_fn(move || {
        let byte = bytes.next()?;
        if starts_a_word && byte.eq_ignore_ascii_case(&b'e') && take(&mut bytes, b"nd") {
            starts_a_word = take_blanks(&mut bytes);
            if is_line_over(&mut bytes) {
                return None;
            }
        } else {
            starts_a_word = !byte.is_ascii_graphic();
        }
        Some(byte)
    })
}
