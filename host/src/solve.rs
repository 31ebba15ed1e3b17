//! Passes Unicode text to a job, which reads ASCII.

use tinyrank_core::{Error, Job, PrizeJob};

/// The core's error, with what the job knew at that point.
pub struct Refusal {
    pub error: Error,
    /// Where in the text the job stopped.
    pub offset: usize,
    pub missing: Option<u32>,
}

pub fn solve(job: &mut dyn Job, text: &str) -> Result<Vec<u8>, Refusal> {
    let mut offset = 0;
    let pushed = text.chars().try_for_each(|character| {
        job.push(to_ascii(character))?;
        offset += character.len_utf8();
        Ok(())
    });
    let answer = pushed.and_then(|()| job.finish().map(Iterator::collect));
    answer.map_err(|error| Refusal {
        error,
        offset,
        missing: job.missing(),
    })
}

/// Asks the core, so that the format has one definition.
pub fn is_separator(character: char) -> bool {
    let byte = to_ascii(character);
    !byte.is_ascii_digit() && PrizeJob::<1>::sized().push(byte).is_ok()
}

/// Folds what a Japanese input method types. NFKC would go too far: it reads `10²` as 102.
fn to_ascii(character: char) -> u8 {
    match character {
        '０'..='９' => b'0' + (character as u32 - '０' as u32) as u8,
        '，' | '、' => b',',
        '；' => b';',
        '\r' | '\n' => character as u8,
        _ if character.is_whitespace() => b' ',
        _ if character.is_ascii() => character as u8,
        _ => b'?',
    }
}
