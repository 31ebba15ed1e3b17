//! Every ASCII case through each board's UART, in one boot under QEMU.

use cross::{CORTEX_M0, RV32IMAC, command, run};
use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};
use test_support::{cases, root};

/// Only for a board that hangs.
const TIME_LIMIT: Duration = Duration::from_secs(120);

/// Stops QEMU however the test ends.
struct Qemu(Child);

impl Drop for Qemu {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn check(board: &str, target: &str) {
    let cargo = |verb| {
        let words =
            format!("cargo {verb} -q --locked --release --example {board} --target {target}");
        let mut cargo = command(&words);
        cargo.current_dir(root().join("core/firmware"));
        cargo
    };
    run(&mut cargo("build"));
    // On Unix `cargo run` becomes its runner, so this child is QEMU itself.
    let mut qemu = Qemu(
        cargo("run")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap(),
    );

    // Threads do the I/O, so that the time limit holds even if the board stops reading.
    let (mut stdin, stdout) = (qemu.0.stdin.take().unwrap(), qemu.0.stdout.take().unwrap());
    let (requests, to_send) = mpsc::channel::<Vec<u8>>();
    let (received, lines) = mpsc::channel();
    thread::spawn(move || {
        to_send
            .iter()
            .try_for_each(|request| stdin.write_all(&request))
    });
    thread::spawn(move || {
        BufReader::new(stdout)
            .split(b'\n')
            .try_for_each(|line| received.send(line))
    });

    let deadline = Instant::now() + TIME_LIMIT;
    let ends: [&[u8]; 2] = [b"\x04", b"\r\nend\r\n"];
    for (case, end) in cases::ascii().zip(ends.into_iter().cycle()) {
        requests
            .send([case.job.as_bytes(), b"\r\n", &case.input, end].concat())
            .unwrap();
        let mut reply = String::new();
        while !reply.ends_with("ok\r\n") && !reply.contains("error") {
            let line = lines.recv_timeout(deadline - Instant::now());
            let line = line.unwrap_or_else(|_| panic!("{:?}: no reply after {reply:?}", case.path));
            reply += &(String::from_utf8(line.unwrap()).unwrap() + "\n");
        }
        let is_right = match case.expected {
            Ok(answer) => reply == (answer + "ok\n").replace('\n', "\r\n"),
            Err(Some(line)) => reply.starts_with(&format!("error: line {line}: ")),
            Err(None) => reply == "error: the input ends early\r\n",
        };
        assert!(
            is_right && reply.ends_with("\r\n"),
            "{:?}: {reply:?}",
            case.path
        );
    }
}

#[test]
fn microbit() {
    check("microbit", CORTEX_M0);
}

#[test]
fn hifive1() {
    check("hifive1", RV32IMAC);
}
