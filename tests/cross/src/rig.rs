//! Runs an image on its rig. The rig feeds it an input, and prints its answer and then its status.

use crate::{beside, is_avr, qemu, simavr};
use std::{fs, path::PathBuf};

/// Ends a rig's input.
const CTRL_D: u8 = 0x04;

pub struct Cost {
    pub flash: u64,
    pub ram: u64,
    /// The part of `ram` that has initial values, and so is in `flash` too.
    pub data: u64,
    pub stack: u64,
    /// Cycles on an AVR, and instructions elsewhere. So are the pauses.
    pub work: u64,
    /// The most work before a read of the port, and before a write, since its last use.
    pub pause_in: u64,
    pub pause_out: u64,
}

/// The answer, or an error's code and its line (0 for none).
pub type Reply = Result<String, (u8, u32)>;

/// Writes `IMAGE.in`, which the emulators feed to the image, and returns its path.
pub fn write_input(image: &str, input: &[u8]) -> PathBuf {
    let file = beside(image, "in");
    fs::write(&file, [input, &[CTRL_D]].concat()).unwrap();
    file
}

pub fn run(image: &str, chip: &str, input: &[u8]) -> Reply {
    reply(&emulate(image, chip, input, false).0)
}

/// Panics if the pauses are too short to be true, whatever the compiler.
pub fn measure(image: &str, chip: &str, input: &[u8]) -> (Reply, Cost) {
    let (printed, cost) = emulate(image, chip, input, true);
    let reply = reply(&printed);
    // The work is all done in pauses.
    let most = cost.pause_in * (input.len() as u64 + 1) + cost.pause_out * printed.len() as u64;
    // An answer needs both reads and writes. Under QEMU, reading may be the rig's uncounted work.
    let has_read = cost.pause_in > 0 || !is_avr(chip);
    let has_both = reply.is_err() || (has_read && cost.pause_out > 0);
    let is_possible = has_both && (1..=most).contains(&cost.work);
    assert!(is_possible, "{image}: a meter is broken");
    (reply, cost)
}

fn emulate(image: &str, chip: &str, input: &[u8], is_counted: bool) -> (Vec<u8>, Cost) {
    write_input(image, input);
    match is_avr(chip) {
        true => simavr::run(image, chip),
        false => qemu::run(image, chip, is_counted),
    }
}

/// The status is a code in one byte, and a line in three.
pub fn reply(printed: &[u8]) -> Reply {
    match printed.split_last_chunk().unwrap() {
        (answer, [0, 0, 0, 0]) => Ok(String::from_utf8(answer.into()).unwrap()),
        (answer, &[code, low, middle, high]) => {
            assert_eq!(answer, b"", "part of an answer came before an error");
            Err((code, u32::from_le_bytes([low, middle, high, 0])))
        }
    }
}
