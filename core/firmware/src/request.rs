//! Cuts the port's bytes into requests, and drops what terminals add to them.

use core::iter::{Peekable, from_fn};
use embedded_io::Read;

const CTRL_D: u8 = 0x04;
const XON: u8 = 0x11;
const XOFF: u8 = 0x13;
const ESC: u8 = 0x1b;

/// What the port reported during one request.
#[derive(Default)]
pub struct Request {
    /// There was a receive error.
    pub is_damaged: bool,
    /// The port ended before the request did.
    pub is_closed: bool,
}

impl Request {
    /// The text of the request. Nothing is read past its Ctrl-D or its `end` line.
    pub fn text(&mut self, port: &mut impl Read) -> Peekable<impl Iterator<Item = u8>> {
        let up_to_ctrl_d = from_fn(move || {
            loop {
                let mut byte = [0];
                match (port.read(&mut byte), byte) {
                    (Err(_), _) => self.is_damaged = true,
                    (Ok(0), _) => {
                        self.is_closed = true;
                        return None;
                    }
                    (Ok(_), [CTRL_D]) => return None,
                    (Ok(_), [XON | XOFF]) => {}
                    (Ok(_), [byte]) => return Some(byte),
                }
            }
        });
        let pasted = without_paste_markers(up_to_ctrl_d.fuse().peekable());
        up_to_end_line(pasted.peekable()).fuse().peekable()
    }
}

/// Takes bytes for as long as they spell `word`, in any case. Returns whether all of it was there.
pub fn take(bytes: &mut Peekable<impl Iterator<Item = u8>>, word: &[u8]) -> bool {
    (word.iter()).all(|letter| {
        bytes
            .next_if(|byte| byte.eq_ignore_ascii_case(letter))
            .is_some()
    })
}

/// Takes blanks, and returns whether they were the rest of the line.
pub fn is_line_over(bytes: &mut Peekable<impl Iterator<Item = u8>>) -> bool {
    while bytes.next_if(|byte| b" \t\x0c".contains(byte)).is_some() {}
    matches!(bytes.peek(), None | Some(b'\r' | b'\n'))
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
            if !(take(bytes, b"20")
                && (take(bytes, b"0") || take(bytes, b"1"))
                && take(bytes, b"~"))
            {
                return Some(b'[');
            }
        }
        bytes.next()
    })
}

fn up_to_end_line(mut bytes: Peekable<impl Iterator<Item = u8>>) -> impl Iterator<Item = u8> {
    let mut is_line_blank = true;
    from_fn(move || {
        let byte = bytes.next()?;
        if is_line_blank
            && byte.eq_ignore_ascii_case(&b'e')
            && take(&mut bytes, b"nd")
            && is_line_over(&mut bytes)
        {
            return None;
        }
        is_line_blank = b"\r\n".contains(&byte) || (is_line_blank && byte <= b' ');
        Some(byte)
    })
}
