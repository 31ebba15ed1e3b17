//! Clears the mark that lets a linker relax an AVR object. CMake cannot edit a binary file itself.

use std::{env, fs, io};

/// The low byte of `e_flags`, in a 32-bit little-endian ELF header.
const FLAGS: usize = 36;
const EF_AVR_LINKRELAX_PREPARED: u8 = 0x80;

fn main() -> io::Result<()> {
    let path = env::args_os().nth(1).ok_or(io::ErrorKind::InvalidInput)?;
    let mut object = fs::read(&path)?;
    object[FLAGS] &= !EF_AVR_LINKRELAX_PREPARED;
    fs::write(path, object)
}
