//! The console on the host, with a scripted serial port.

use embedded_io::{ErrorKind, ErrorType, Read, Write};

/// In a script, this byte stands for a failed read.
const FAILED_READ: u8 = b'!';

const NO_COMMAND: &str = "error: the first line must be sort or prizes\r\n";
const PAID: &str = "100000\r\nok\r\n";
const STRAY_ON_LINE_1: &str = "error: line 1: a character is neither a digit nor a separator\r\n";
const STRAY_ON_LINE_2: &str = "error: line 2: a character is neither a digit nor a separator\r\n";
const DAMAGED: &str = "error: a byte was lost or damaged; send it again\r\n";

#[derive(Default)]
struct Port<'script> {
    script: &'script [u8],
    error: Option<ErrorKind>,
    /// One write or flush times out, once this many bytes are queued.
    failing_write: Option<usize>,
    queued: Vec<u8>,
    sent: String,
    /// How much of the script was unread at the start of each reply.
    unread_at_replies: Vec<usize>,
}

impl Port<'_> {
    fn time_out_if_due(&mut self) -> Result<(), ErrorKind> {
        match self.failing_write.take_if(|due| *due == self.queued.len()) {
            Some(_) => Err(ErrorKind::TimedOut),
            None => Ok(()),
        }
    }
}

impl ErrorType for Port<'_> {
    type Error = ErrorKind;
}

impl Read for Port<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        assert_eq!(self.queued, b"", "a reply was not flushed");
        match self.script.split_off_first() {
            None => Ok(0),
            Some(&FAILED_READ) => Err(self.error.expect("the script needs an error")),
            Some(&byte) => {
                buffer[0] = byte;
                Ok(1)
            }
        }
    }
}

impl Write for Port<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        self.time_out_if_due()?;
        if self.queued.is_empty() {
            self.unread_at_replies.push(self.script.len());
        }
        self.queued.push(bytes[0]);
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        self.time_out_if_due()?;
        self.sent.extend(self.queued.drain(..).map(char::from));
        Ok(())
    }
}

/// Sends `request`, then a good one: whatever happened first, that must work. Each reply must
/// come right after the last byte of its request.
#[track_caller]
fn check_whole(request: impl AsRef<[u8]>, reply: &str) {
    check_with_error(None, request, reply);
}

#[track_caller]
fn check_with_error(error: Option<ErrorKind>, request: impl AsRef<[u8]>, reply: &str) {
    let next = b"\nprizes\n2 2 1\x04";
    let script = [request.as_ref(), next].concat();
    let mut port = Port {
        script: &script,
        error,
        ..Port::default()
    };
    tinyrank_console::serve(&mut port).unwrap();
    assert_eq!(port.unread_at_replies, [next.len(), 0], "{}", port.sent);
    assert_eq!(port.sent, format!("{reply}50000\r\n100000\r\nok\r\n"));
}

/// Ends the request in each way.
#[track_caller]
fn check(request: impl AsRef<[u8]>, reply: &str) {
    for end in ["\x04", "\nend\r", " end\n"] {
        check_whole([request.as_ref(), end.as_bytes()].concat(), reply);
    }
}

#[test]
fn junk_at_power_up_is_dropped() {
    check(b"\0\xff\r\n \t\n\xfeprizes\n1 1", PAID);
}

#[test]
fn each_line_end_counts_once_and_the_input_starts_at_line_1() {
    for end in ["\n", "\r", "\r\n", "\r\0", "\r\0\n", " \t    \r\n"] {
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
    for command in ["help", "sor", "sorts", "so rt", "sprizes", "1"] {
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
fn the_readmes_step_after_a_missing_reply_gets_back_in_step_wherever_a_request_was_cut() {
    let readme = include_str!("../README.md");
    let (_, step) = readme.split_once("1. Send `").unwrap();
    let (step, _) = step.split_once("` and a line end").unwrap();
    let requests = [
        "\x1b[200~sort\r\n\u{feff}0 1 2 3 4 5 6 7 8 9\r\n3\r\n21 80 12345\r\nend \x1b[201~",
        "prizes 2 2 1 end",
        // The step's own twelve numbers would complete this list.
        "sort 0 1 2 3 4 5 6 7 8 9 12 ",
        &step.replace('N', "999999999"),
    ];
    let cuts = requests.map(|request| (0..=request.len()).map(|cut| &request.as_bytes()[..cut]));
    for arrived in cuts.into_iter().flatten() {
        for line_end in ["\r", "\n", "\r\n"] {
            let steps = ["100000001", "100000002"].map(|n| step.replace('N', n) + line_end);
            let script = [arrived, steps.concat().as_bytes()].concat();
            let mut port = Port {
                script: &script,
                ..Port::default()
            };
            tinyrank_console::serve(&mut port).unwrap();

            let shown = format!("{} got {:?}", arrived.escape_ascii(), port.sent);
            let first = port.sent.strip_suffix("100000002\r\nok\r\n").expect(&shown);
            let is_one_error = first.starts_with("error: ") && first.lines().count() == 1;
            assert!(is_one_error || first == "100000001\r\nok\r\n", "{shown}");
        }
    }
}

/// A good request, ended in each way, with two failed reads at each place in it.
fn requests_with_failed_reads() -> impl Iterator<Item = String> {
    ["\x04", "\nend\r", " end\n"].into_iter().flat_map(|end| {
        let request = format!("sort\r\n0 1 2 3 4 5 6 7 8 9\n1\n1234\n{end}");
        (0..request.len()).map(move |place| format!("{}!!{}", &request[..place], &request[place..]))
    })
}

#[test]
fn a_read_that_lost_nothing_is_tried_again() {
    for kind in [ErrorKind::TimedOut, ErrorKind::Interrupted] {
        for request in requests_with_failed_reads() {
            check_with_error(Some(kind), request, "1234\r\nok\r\n");
        }
    }
}

#[test]
fn a_port_that_is_gone_is_not_read_again_and_gets_no_reply() {
    use ErrorKind::{BrokenPipe, ConnectionReset, NotConnected};
    for kind in [NotConnected, ConnectionReset, BrokenPipe] {
        for request in requests_with_failed_reads() {
            let script = format!("prizes 1 1\x04{request}");
            let mut port = Port {
                script: script.as_bytes(),
                error: Some(kind),
                ..Port::default()
            };
            tinyrank_console::serve(&mut port).unwrap();
            assert_eq!(port.sent, PAID);
            assert_eq!(port.script.first(), Some(&FAILED_READ));
        }
    }
}

#[test]
fn any_other_failed_read_fails_its_request() {
    use ErrorKind::{ConnectionAborted, InvalidData, Other, OutOfMemory};
    for kind in [InvalidData, ConnectionAborted, OutOfMemory, Other] {
        for request in requests_with_failed_reads() {
            check_with_error(Some(kind), request, DAMAGED);
        }
    }
}

#[test]
fn a_failed_write_or_flush_stops_the_console_with_the_ports_own_error() {
    for (request, reply) in [
        ("prizes 1 1\x04", PAID),
        ("prizes x\x04", STRAY_ON_LINE_1),
        ("\x04", NO_COMMAND),
        ("prizes 1! 1\x04", DAMAGED),
    ] {
        for written in 0..=reply.len() {
            let mut port = Port {
                script: request.as_bytes(),
                error: Some(ErrorKind::Other),
                failing_write: Some(written),
                ..Port::default()
            };
            assert_eq!(tinyrank_console::serve(&mut port), Err(ErrorKind::TimedOut));
            assert_eq!(port.queued, reply.as_bytes()[..written]);
        }
    }
}

#[test]
fn words_match_in_any_case_and_end_may_have_blanks_around_it() {
    check("SoRT\n0 1 2 3 4 5 6 7 8 9 1 5", "5\r\nok\r\n");
    for end in ["END\n", " \tEnd \t\r", "end\x04"] {
        check_whole(format!("PRIZES\r1 1\r{end}"), PAID);
    }
    check_whole("\0end\n", NO_COMMAND);
}

#[test]
fn end_must_be_a_whole_word_and_the_last_of_its_line() {
    for line in ["end 1", "ends", "en", "e", "eend", "endend", "and"] {
        check(format!("prizes\n1\n{line}\n1"), STRAY_ON_LINE_2);
        check(format!("prizes\n1\n{line}"), STRAY_ON_LINE_2);
    }
    check_whole("prizes 1\n1 end end\n", STRAY_ON_LINE_2);
    check_whole("prizes 1 1\n\u{feff}end\n", STRAY_ON_LINE_2);
}

#[test]
fn every_byte_beside_the_command_the_input_and_end() {
    let is_text = |byte: &u8| ![0x04, 0x11, 0x13, FAILED_READ].contains(byte);
    for byte in (0..=255).filter(is_text) {
        let around =
            |left: &str, right: &str| [left.as_bytes(), &[byte], right.as_bytes()].concat();
        let reply = |is_right, refusal| if is_right { PAID } else { refusal };
        let ends_a_word = b" \t\r\n".contains(&byte);
        check(around("prizes", "1 1"), reply(ends_a_word, NO_COMMAND));
        if (b'1'..=b'9').contains(&byte) {
            continue;
        }
        let is_padding = b"0 \t\r\n,;".contains(&byte);
        check(
            around("prizes\n", "1 1"),
            reply(is_padding, STRAY_ON_LINE_1),
        );
        let is_telnet = is_padding || byte == 0;
        check(around("prizes\r", "1 1"), reply(is_telnet, STRAY_ON_LINE_1));
        check(
            around("prizes\r\0", "1 1"),
            reply(is_padding, STRAY_ON_LINE_1),
        );

        let request = around("prizes\n1\n1 ", "end\n");
        match byte.is_ascii_graphic() {
            true => check(request, STRAY_ON_LINE_2),
            false => check_whole(request, reply(is_padding, STRAY_ON_LINE_2)),
        }
    }
}

#[test]
fn flow_control_and_paste_markers_are_dropped_anywhere() {
    let request = "prizes\r\n1 01\r\nend\r";
    for noise in ["\x11", "\x13", "\x1b[200~", "\x1b[201~\x1b[200~"] {
        for place in 0..request.len() {
            let (before, after) = request.split_at(place);
            check_whole([before, noise, after].concat(), PAID);
        }
    }
}

#[test]
fn any_other_escape_sequence_fails_its_request() {
    for keys in [
        "[D", "[3~", "OA", "[2", "[20~", "[200", "[202~", "[2001~", "[0~",
    ] {
        check(format!("prizes\n1\n1\x1b{keys}"), STRAY_ON_LINE_2);
        check(format!("\x1b{keys}prizes\n1 1"), NO_COMMAND);
    }
    check("prizes\n1\n1\x1b", STRAY_ON_LINE_2);
}

#[test]
fn a_byte_order_mark_is_dropped_only_at_the_start() {
    check("\u{feff}prizes\r\n\u{feff}1 1", PAID);
    check("prizes\n1\n\u{feff}1", STRAY_ON_LINE_2);
    check(b"prizes\n\xef\xbb1 1", STRAY_ON_LINE_1);
}

#[test]
fn borrowed_jobs_keep_their_capacities_and_their_table() {
    let mut sort = tinyrank_core::SortJob::<1>::sized();
    let mut prizes = tinyrank_core::PrizeJob::<2>::sized();
    prizes.set_table(&[7]);
    let script = b"prizes\n3\x04sort\n0 1 2 3 4 5 6 7 8 9\n2\x04prizes\n2 2 1\x04";
    let mut port = Port {
        script,
        ..Port::default()
    };
    tinyrank_console::serve_with(&mut port, &mut sort, &mut prizes).unwrap();
    let over = "the count is over the capacity\r\n";
    assert_eq!(
        port.sent,
        format!("error: line 1: {over}error: line 2: {over}0\r\n7\r\nok\r\n")
    );
}

#[test]
fn the_readmes_request_gets_the_readmes_reply() {
    let blocks = include_str!("../README.md").split("```text\n").skip(1);
    let blocks = Vec::from_iter(blocks.map(|block| block.split_once("```").unwrap().0));
    let reply = blocks[1].replace('\n', "\r\n");
    check_whole(blocks[0], &reply);
    check_whole(blocks[0].replace('\n', " ") + "\n", &reply);
}
