//! A serial console for both jobs. The README gives the protocol.

#![no_std]
#![forbid(unsafe_code)]

mod request;

use core::{fmt::Display, iter::Peekable};
use embedded_io::{Read, Write, WriteFmtError};
use request::{Request, is_line_over, take, take_blanks};
use tinyrank_core::{Answer, Job, PrizeJob, SortJob};

/// Answers requests until the port closes, which a UART never does, or a write fails.
///
/// The port's `read` must wait for a byte: `Ok(0)` means closed. It must return a receive error
/// before any byte that follows the loss. A buffered UART may report one later, so check yours.
///
/// A failed read is judged by its [`ErrorKind`](embedded_io::ErrorKind):
///
/// - `TimedOut` and `Interrupted` lose nothing, so the console reads again.
/// - `NotConnected`, `ConnectionReset` and `BrokenPipe` count as a closed port. The call returns
///   `Ok`, with no reply to an unfinished request.
/// - Any other kind means a lost or damaged byte, and the request is refused at its end.
///
/// The jobs live in this call's frame, so it needs about 4 KB of stack, and more in an
/// unoptimised build. On a small chip, prefer [`serve_with`].
pub fn serve<P: Read + Write>(port: &mut P) -> Result<(), WriteFmtError<P::Error>> {
    serve_with(port, &mut SortJob::new(), &mut PrizeJob::new())
}

/// As [`serve`], with jobs of your own. They can be statics, of any capacity, with any prize table.
pub fn serve_with<P: Read + Write, const NUMBERS: usize, const RANKS: usize>(
    port: &mut P,
    sort: &mut SortJob<NUMBERS>,
    prizes: &mut PrizeJob<'_, RANKS>,
) -> Result<(), WriteFmtError<P::Error>> {
    loop {
        let mut request = Request::default();
        let mut text = request.text(port);
        let mut job = read_command(&mut text, sort, prizes);
        if let Some(job) = &mut job {
            read_input(&mut text, *job);
        }
        // What is left of a bad request must not become the start of the next.
        text.for_each(drop);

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

/// Reads the first word, and its line end if nothing else follows. Returns the job that it names.
fn read_command<'job>(
    text: &mut Peekable<impl Iterator<Item = u8>>,
    sort: &'job mut dyn Job,
    prizes: &'job mut dyn Job,
) -> Option<&'job mut dyn Job> {
    // A UART may deliver 0x00 or 0xFF at power-up. This drops a byte order mark too.
    while text.next_if(|byte| !byte.is_ascii_graphic()).is_some() {}
    let (job, name): (_, &[u8]) = match text.peek()? {
        b's' | b'S' => (sort, b"sort"),
        _ => (prizes, b"prizes"),
    };
    let is_whole_word = take(text, name) && (take_blanks(text) || is_line_over(text));
    if !is_whole_word {
        return None;
    }
    take(text, b"\r");
    take(text, b"\n");
    Some(job)
}

/// An error sticks, so `finish` will report it.
fn read_input(text: &mut Peekable<impl Iterator<Item = u8>>, job: &mut dyn Job) {
    job.reset();
    // A whole byte order mark is dropped, and part of one is an error.
    if take(text, b"\xef") && !take(text, b"\xbb\xbf") {
        _ = job.push(0xef);
    }
    _ = text.try_for_each(|byte| job.push(byte));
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
