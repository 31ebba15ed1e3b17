//! Reads a file or standard input as text.

use crate::report::{Report, note};
use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

const MEBIBYTE: u64 = 1 << 20;

/// Linux keeps this many bytes of a line that is typed or pasted, and silently drops the rest.
const TERMINAL_LINE: usize = 4095;

const END_OF_INPUT: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

pub struct Input {
    /// What messages call it.
    pub name: String,
    /// Bytes that were not text stand here as U+FFFD.
    pub text: String,
}

impl Input {
    pub fn read(file: &Path) -> Result<Self, Report> {
        if file == Path::new("-") {
            return Self::read_from("<stdin>".into(), Ok(io::stdin()));
        }
        Self::read_from(file.display().to_string(), File::open(file))
    }

    fn read_from(name: String, source: io::Result<impl Read + IsTerminal>) -> Result<Self, Report> {
        let cannot_read = |error| Report::new(format!("cannot read {name}: {error}"));
        let source = source.map_err(cannot_read)?;
        let is_typed = source.is_terminal();
        if is_typed {
            note(&format!(
                "Type or paste the input, then press {END_OF_INPUT} on an empty line."
            ));
        }

        // Stop one byte past the limit, so that endless input ends.
        let (mut source, mut bytes) = (source.take(MEBIBYTE + 1), Vec::new());
        source.read_to_end(&mut bytes).map_err(cannot_read)?;
        if source.limit() == 0 {
            return Err(Report::new(format!("{name} is over 1 MiB"))
                .help("check that this is the right input; a full one is about 8 KB"));
        }
        let mut lines = bytes.split(|&byte| byte == b'\n').zip(1..);
        if is_typed && let Some((_, line)) = lines.find(|(text, _)| text.len() >= TERMINAL_LINE) {
            let cause = "the terminal may have cut this line, which reaches 4,095 bytes";
            return Err(Report::new(format!("{name}:{line}:1: {cause}"))
                .help("use a file, or paste the input again in shorter lines"));
        }

        // This follows a byte order mark, so it reads PowerShell's UTF-16 too.
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        Ok(Self { name, text })
    }

    /// A workbook is full of NULs, and so is UTF-16 without its mark. RTF is all ASCII.
    pub fn is_plain_text(&self) -> bool {
        self.text.matches('\0').count() < 2 && !self.text.starts_with(r"{\rtf")
    }
}
