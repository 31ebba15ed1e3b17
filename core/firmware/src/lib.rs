//! A serial console for both jobs. The README gives the protocol.

#![no_std]
#![forbid(unsafe_code)]

mod request;

use core::iter::Peekable;
use embedded_io::{Read, Write};
use request::{Request, is_line_over, take, take_blanks};
use tinyrank_core::{Answer, Error, Job, PrizeJob, SortJob};

const DAMAGED: &[u8] = b"error: a byte was lost or damaged; send it again\r\n";
const NO_COMMAND: &[u8] = b"error: the first line must be sort or prizes\r\n";

enum Command {
    Sort,
    Prizes,
}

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
pub fn serve<P: Read + Write>(port: &mut P) -> Result<(), P::Error> {
    serve_with(port, &mut SortJob::new(), &mut PrizeJob::new())
}

/// As [`serve`], with jobs of your own. They can be statics, of any capacity, with any prize table.
pub fn serve_with<P: Read + Write, const NUMBERS: usize, const RANKS: usize>(
    port: &mut P,
    sort: &mut SortJob<NUMBERS>,
    prizes: &mut PrizeJob<'_, RANKS>,
) -> Result<(), P::Error> {
    loop {
        let mut request = Request::default();
        let mut text = request.text(port);
        let verdict = read_command(&mut text).map(|command| match command {
            Command::Sort => solve(&mut text, sort),
            Command::Prizes => solve(&mut text, prizes),
        });
        // What follows an unknown command must not become the start of the next request.
        // `for_each` would move `text`, which links a `memcpy`.
        while text.next().is_some() {}
        drop(text);

        match verdict {
            _ if request.is_closed => return Ok(()),
            // A number that lost a digit still parses.
            _ if request.is_damaged => send(port, DAMAGED)?,
            None => send(port, NO_COMMAND)?,
            Some(Err(error)) => send_error(port, error)?,
            Some(Ok(answer)) => send_answer(port, answer)?,
        }
        port.flush()?;
    }
}

/// Reads the first word, and its line end if nothing else follows.
fn read_command(text: &mut Peekable<impl Iterator<Item = u8>>) -> Option<Command> {
    // A UART may deliver 0x00 or 0xFF at power-up. This drops a byte order mark too.
    while text.next_if(|byte| !byte.is_ascii_graphic()).is_some() {}
    let (command, name): (_, &[u8]) = match text.peek()? {
        b's' | b'S' => (Command::Sort, b"sort"),
        _ => (Command::Prizes, b"prizes"),
    };
    let is_whole_word = take(text, name) && (take_blanks(text) || is_line_over(text));
    if !is_whole_word {
        return None;
    }
    take(text, b"\r");
    take(text, b"\n");
    Some(command)
}

/// Reads all of the input, even after an error, which `finish` then reports.
///
/// This is generic because a `dyn Job` would link the methods that the console never calls.
fn solve<'job>(
    text: &mut Peekable<impl Iterator<Item = u8>>,
    job: &'job mut impl Job,
) -> Result<Answer<'job>, Error> {
    job.reset();
    // A whole byte order mark is dropped, and part of one is an error.
    if take(text, b"\xef") && !take(text, b"\xbb\xbf") {
        _ = job.push(0xef);
    }
    for byte in text {
        _ = job.push(byte);
    }
    job.finish()
}

fn send_answer<P: Write>(port: &mut P, answer: Answer) -> Result<(), P::Error> {
    for byte in answer {
        match byte {
            b'\n' => send(port, b"\r\n")?,
            _ => send(port, &[byte])?,
        }
    }
    send(port, b"ok\r\n")
}

fn send_error<P: Write>(port: &mut P, error: Error) -> Result<(), P::Error> {
    send(port, b"error: ")?;
    for byte in error.bytes() {
        send(port, &[byte])?;
    }
    send(port, b"\r\n")
}

// Inlined, each call would get its own copy of the port's code.
#[inline(never)]
fn send<P: Write>(port: &mut P, bytes: &[u8]) -> Result<(), P::Error> {
    port.write_all(bytes)
}
