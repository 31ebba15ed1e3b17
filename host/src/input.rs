//! Reads a file or standard input as text.

use crate::report::Report;
use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::Path,
};

const MEBIBYTE: u64 = 1 << 20;

const END_OF_INPUT: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

pub struct Input {
    /// What messages call it.
    pub name: String,
    pub text: String,
    /// Some bytes were not text, and stand in `text` as U+FFFD.
    pub malformed: bool,
}

impl Input {
    pub fn read(file: &Path) -> Result<Self, Report> {
        let (name, bytes) = if file == Path::new("-") {
            ("<stdin>".to_owned(), read_stdin())
        } else {
            let bytes = File::open(file).and_then(read_past_limit);
            (file.display().to_string(), bytes)
        };
        let bytes = bytes.map_err(|error| Report::new(format!("cannot read {name}: {error}")))?;
        if bytes.len() as u64 > MEBIBYTE {
            return Err(Report::new(format!("{name} is over 1 MiB"))
                .help("check that this is the right input; a full one is about 8 KB"));
        }
        // This follows a byte order mark, so it reads PowerShell's UTF-16 too.
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        Ok(Self {
            name,
            text: text.into_owned(),
            malformed,
        })
    }
}

fn read_stdin() -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        let _ = writeln!(
            io::stderr(),
            "Type or paste the input, then press {END_OF_INPUT} on an empty line."
        );
    }
    read_past_limit(io::stdin())
}

/// Stops one byte past the limit, so endless input ends.
fn read_past_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MEBIBYTE + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
