//! The console on the host, with a scripted serial port.

use embedded_io::{ErrorKind, ErrorType, Read, Write};

/// In a script, this byte stands for a receive error.
const OVERRUN: u8 = b'!';

const NO_COMMAND: &str = "error: the first line must be sort or prizes\r\n";
const DAMAGED: &str = "error: a byte was lost or damaged; send it again\r\n";

struct Port<'script> {
    script: &'script [u8],
    queued: Vec<u8>,
    sent: String,
    last_read: u8,
}

impl ErrorType for Port<'_> {
    type Error = ErrorKind;
}

impl Read for Port<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        assert_eq!(self.queued, b"", "a reply was not flushed");
        match self.script.split_off_first() {
            None => Ok(0),
            Some(&OVERRUN) => Err(ErrorKind::InvalidData),
            Some(&byte) => {
                (buffer[0], self.last_read) = (byte, byte);
                Ok(1)
            }
        }
    }
}

impl Write for Port<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        assert_eq!(self.last_read, 0x04, "a reply came before its Ctrl-D");
        self.queued.push(bytes[0]);
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        self.sent.extend(self.queued.drain(..).map(char::from));
        Ok(())
    }
}

/// Sends `request`, then a good one: whatever happened first, that must work.
#[track_caller]
fn check(request: impl AsRef<[u8]>, reply: &str) {
    let mut port = Port {
        script: &[request.as_ref(), b"\x04prizes\n2 2 1\x04"].concat(),
        queued: Vec::new(),
        sent: String::new(),
        last_read: 0,
    };
    tinyrank_console::serve(&mut port).unwrap();
    assert_eq!(port.sent, format!("{reply}50000\r\n100000\r\nok\r\n"));
}

#[test]
fn junk_at_power_up_is_dropped() {
    check(b"\0\xff\r\n \t\n\xfeprizes\n1 1", "100000\r\nok\r\n");
}

#[test]
fn each_line_end_counts_once_and_the_input_starts_at_line_1() {
    for end in ["\n", "\r", "\r\n", " \t    \r\n"] {
        check(
            ["sort", "0 9 8 7 6 5 4 3 2 1", "2", "1", "9"].join(end),
            "9\r\n1\r\nok\r\n",
        );
        check(
            ["prizes", "0"].join(end),
            "error: line 1: the count is 0\r\n",
        );
        check(
            ["prizes", "", "0"].join(end),
            "error: line 2: the count is 0\r\n",
        );
    }
}

#[test]
fn an_unknown_command_is_refused_with_all_of_its_input() {
    for command in [
        "help", "sor", "sorts", "prizes1", "prizes 1", "so rt", "SORT", "1",
    ] {
        check(format!("{command}\nprizes\n1 1\n"), NO_COMMAND);
    }
}

#[test]
fn an_empty_request_gets_a_reply() {
    check("", NO_COMMAND);
    check("\r\n", NO_COMMAND);
    for request in ["sort", "sort\r", "prizes\n"] {
        check(request, "error: the input ends early\r\n");
    }
}

#[test]
fn the_rest_of_a_bad_input_is_discarded() {
    let reply = "error: line 2: a seat is ranked twice\r\n";
    check("prizes\n2\n1 1\nprizes\n1 1", reply);
}

#[test]
fn a_receive_error_anywhere_fails_its_request() {
    let request = "sort\r\n0 1 2 3 4 5 6 7 8 9\n1\n1234\n";
    for place in 0..=request.len() {
        check(
            format!("{}!{}", &request[..place], &request[place..]),
            DAMAGED,
        );
    }
}

#[test]
fn the_readmes_request_gets_the_readmes_reply() {
    let blocks = include_str!("../README.md").split("```text\n").skip(1);
    let blocks = Vec::from_iter(blocks.map(|block| block.split_once("```").unwrap().0));
    check(blocks[0], &blocks[1].replace('\n', "\r\n"));
}
