//! The console through each board's UART, under QEMU.

use cross::{CORTEX_M0, RV32IMAC, build, command, run};
use object::{Object, ObjectSymbol};
use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};
use test_support::{cases, root};

/// Only for a board that hangs.
const TIME_LIMIT: Duration = Duration::from_secs(120);

fn cargo(verb: &str, options: &str) -> Command {
    let mut cargo = command(&format!("cargo {verb} -q --locked {options}"));
    cargo.current_dir(root().join("core/firmware"));
    cargo
}

struct Board {
    qemu: Child,
    requests: Sender<Vec<u8>>,
    lines: Receiver<Vec<u8>>,
}

impl Board {
    fn boot(options: &str, run_options: &[&str]) -> Self {
        run(&mut cargo("build", options));
        // On Unix `cargo run` becomes its runner, so this child is QEMU itself.
        let mut runner = cargo("run", options);
        runner
            .args(run_options)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut qemu = runner.spawn().unwrap();

        // Threads do the I/O, so that the time limit holds even if the board stops reading.
        let (mut stdin, stdout) = (qemu.stdin.take().unwrap(), qemu.stdout.take().unwrap());
        let (requests, to_send) = mpsc::channel::<Vec<u8>>();
        let (received, lines) = mpsc::channel();
        thread::spawn(move || to_send.iter().try_for_each(|bytes| stdin.write_all(&bytes)));
        let mut printed = BufReader::new(stdout).split(b'\n').map_while(Result::ok);
        thread::spawn(move || printed.try_for_each(|line| received.send(line)));
        Self {
            qemu,
            requests,
            lines,
        }
    }

    fn ask(&self, request: &[u8]) -> String {
        self.requests.send(request.into()).unwrap();
        let mut reply = String::new();
        while !reply.ends_with("ok\r\n") && !reply.contains("error") {
            let line = self.lines.recv_timeout(TIME_LIMIT);
            let line = line.unwrap_or_else(|_| panic!("no reply after {reply:?}"));
            reply += &(String::from_utf8(line).unwrap() + "\n");
        }
        reply
    }
}

/// Stops QEMU however the test ends.
impl Drop for Board {
    fn drop(&mut self) {
        _ = self.qemu.kill();
        _ = self.qemu.wait();
    }
}

/// An unoptimised build runs too, since it needs far more stack.
fn check_cases(example: &str, target: &str) {
    for profile in ["release", "dev"] {
        let options = format!("--example {example} --target {target} --profile {profile}");
        let board = Board::boot(&options, &[]);
        let ends: [&[u8]; 2] = [b"\x04", b"\r\nend\r\n"];
        for (case, end) in cases::plain().zip(ends.into_iter().cycle()) {
            println!("{profile}: {:?}", case.path);
            let reply = board.ask(&[case.job.as_bytes(), b"\r\n", &case.input, end].concat());
            let is_right = match case.expected {
                Ok(answer) => reply == (answer + "ok\n").replace('\n', "\r\n"),
                Err(Some(line)) => reply.starts_with(&format!("error: line {line}: ")),
                Err(None) => reply == "error: the input ends early\r\n",
            };
            assert!(is_right && reply.ends_with("\r\n"), "{reply:?}");
        }
    }
}

#[test]
fn the_microbit_passes_every_plain_case() {
    check_cases("microbit", CORTEX_M0);
}

#[test]
fn the_hifive1_passes_every_plain_case() {
    check_cases("hifive1", RV32IMAC);
}

#[test]
fn a_receive_error_fails_one_request_on_the_microbit() {
    // With the monitor on the same terminal, Ctrl-A and then b sends a serial break.
    let runner = "target.thumbv6m-none-eabi.runner = \
                  'qemu-system-arm -M microbit -display none -serial mon:stdio -kernel'";
    let options = format!("--example microbit --target {CORTEX_M0} --release");
    let board = Board::boot(&options, &["--config", runner]);
    // The monitor holds what was sent before the UART started until more comes. The console drops XON.
    let nudges = board.requests.clone();
    thread::spawn(move || {
        while nudges.send(b"\x11".into()).is_ok() {
            thread::sleep(Duration::from_millis(100));
        }
    });
    let (good, paid) = (b"prizes\n1 1\x04", "100000\r\nok\r\n");
    assert_eq!(board.ask(good), paid);
    let reply = board.ask(b"prizes\n1\x01b 1\x04");
    assert_eq!(
        reply,
        "error: a byte was lost or damaged; send it again\r\n"
    );
    assert_eq!(board.ask(good), paid);
}

/// QEMU does not model the flash controller, so it would not mind if this ran from flash.
#[test]
fn the_hifive1_sets_up_its_flash_from_ram() {
    let path = build::board("hifive1", RV32IMAC);
    let image = fs::read(root().join(path)).unwrap();
    let image = object::File::parse(&*image).unwrap();
    let mut symbols = image.symbols();
    let function = symbols.find(|symbol| symbol.name().unwrap().contains("set_read_format"));
    assert!((0x8000_0000..0x8000_4000).contains(&function.unwrap().address()));
}
