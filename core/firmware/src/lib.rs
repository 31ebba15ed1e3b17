//! A serial console for both jobs, on any port. The README gives the protocol.

#![no_std]
#![forbid(unsafe_code)]

mod request;

use core::{fmt::Display, iter::Peekable};
use embedded_io::{Read, Write, WriteFmtError};
use request::Request;
use tinyrank_core::{Answer, Job, PrizeJob, SortJob};

/// Answers requests until the port closes, which a UART never does, or a write fails.
///
/// The jobs live in this call's frame, so it needs about 4 KB of stack.
pub fn serve<P: Read + Write>(port: &mut P) -> Result<(), WriteFmtError<P::Error>> {
    let (mut sort, mut prizes) = (SortJob::new(), PrizeJob::new());
    loop {
        let mut request = Request::new(port);
        let mut bytes = request.by_ref().peekable();
        let mut job: Option<&mut dyn Job> = match read_command(&mut bytes, &mut [b' '; 6]) {
            Some(b"sort") => Some(&mut sort),
            Some(b"prizes") => Some(&mut prizes),
            _ => None,
        };
        if let Some(job) = &mut job {
            job.reset();
            // An error sticks, so `finish` will report it.
            _ = bytes.try_for_each(|byte| job.push(byte));
        }
        // What is left of a bad request must not become the start of the next.
        request.by_ref().for_each(drop);

        match job {
            _ if request.is_closed => return Ok(()),
            // A number that lost a digit still parses.
            _ if request.is_damaged => refuse(port, "a byte was lost or damaged; send it again")?,
            None => refuse(port, "the first line must be sort or prizes")?,
            Some(job) => match job.finish() {
                Ok(answer) => send(port, answer)?,
                Err(error) => refuse(port, error)?,
            },
        }
        port.flush()?;
    }
}

/// Reads the first line that is not blank. Returns its text, unless that outgrows `buffer`.
fn read_command<'buffer>(
    bytes: &mut Peekable<impl Iterator<Item = u8>>,
    buffer: &'buffer mut [u8],
) -> Option<&'buffer [u8]> {
    // A UART may deliver 0x00 or 0xFF at power-up.
    while bytes.next_if(|byte| !byte.is_ascii_graphic()).is_some() {}
    let mut slots = buffer.iter_mut();
    while let Some(byte) = bytes.next_if(|byte| !b"\r\n".contains(byte)) {
        match slots.next() {
            Some(slot) => *slot = byte,
            None if byte.is_ascii_whitespace() => {}
            None => return None,
        }
    }
    bytes.next_if_eq(&b'\r');
    bytes.next_if_eq(&b'\n');
    Some(buffer.trim_ascii_end())
}

fn send<P: Write>(port: &mut P, answer: Answer) -> Result<(), P::Error> {
    for byte in answer {
        match byte {
            b'\n' => port.write_all(b"\r\n")?,
            _ => port.write_all(&[byte])?,
        }
    }
    port.write_all(b"ok\r\n")
}

fn refuse<P: Write>(port: &mut P, cause: impl Display) -> Result<(), WriteFmtError<P::Error>> {
    write!(port, "error: {cause}\r\n")
}
