//! The cause and the help for a word that the command itself refuses.

use crate::words::spelling::{is_invisible, is_separator};
use crate::words::{Flaw, JobName, is_text};

/// In a ranking, a sign or a stray character may be a remark, so no help here says to remove one.
pub fn cause_and_help(flaw: Flaw, job: JobName) -> (String, Option<String>) {
    let (cause, help) = match flaw {
        Flaw::Cut => (
            "the text may have been cut here",
            "dots can mean that a viewer cut a number or the list short;\n\
             copy the whole input again from the original data",
        ),
        Flaw::Grouped => (
            "this number may have a thousands separator",
            "write the whole number that you mean in digits alone:\n1000 for a thousand, 1 for one",
        ),
        Flaw::Rounded => (
            "this number may have been rounded, since not all of its digits are written",
            "export it again from the original data,\nin a format that shows every digit",
        ),
        Flaw::Fraction => (
            "this is not a whole number",
            "only whole numbers can be read;\ncheck this value in the original data",
        ),
        Flaw::Sign if job == JobName::Prizes => return ("this number has a sign".into(), None),
        Flaw::Sign => (
            "this number has a sign",
            "write a positive number without its sign;\nnegative numbers cannot be read",
        ),
        Flaw::UnknownOrder => (
            "the order of these seats is not known: they share a line, as in a tie or a grid",
            "seats that did not tie each need their own line,\n\
             all in one column and in finishing order;\n\
             if they tied, your contest's rules must say who is ahead,\n\
             or that they share the money; to share it, write one seat to a\n\
             line, and give each seat that gets money its own --prize, in\n\
             list order: if the prizes are 60, 30 and 10, and two seats share\n\
             second and third, give --prize 60 --prize 20 --prize 20",
        ),
        Flaw::Split => (
            "this line of the column may have a thousands separator",
            "if it is one number, write 1234 for 1,234, or 5 for 5,0,\n\
             and check the list for a missing row;\n\
             if it is several numbers, give each its own line",
        ),
        Flaw::StatusAboveList => (
            "a status must go in the list, below the count",
            "if it is right, keep it, since a seat without a status is paid;\n\
             write it in the list, with one seat to a line: 4 DNF, or 3 DSQ;\n\
             if this line is a title, put `#` and a space before it,\n\
             once the list has a status for each seat that it takes out",
        ),
        Flaw::StatusWithoutOneSeat => (
            "a status must share its line with just one seat, with a space between",
            "if it is right, keep it, since a seat without a status is paid;\n\
             write the whole list with one seat to a line, and with a space\n\
             between a seat and its status: 4 DNF, or 3 DSQ",
        ),
        Flaw::Stray(char::REPLACEMENT_CHARACTER) => (
            "this is not UTF-8 text",
            "save the original again as plain text in UTF-8",
        ),
        Flaw::Stray(character) => return on_stray(character, job),
    };
    (cause.into(), Some(help.into()))
}

fn on_stray(character: char, job: JobName) -> (String, Option<String>) {
    let mut name = format!("`{character}`");
    if !character.is_ascii_graphic() {
        name += &format!(" (U+{:04X})", u32::from(character));
    }
    let cause = format!("{name} cannot be part of a number");
    let help = match character {
        _ if is_separator(character) => {
            "several numbers take no quotes around them;\nif this is one number, write 5 for 5,0"
        }
        _ if is_invisible(character) => "type this again, with a space only if it is two numbers",
        '"' | '\'' | '“' | '”' | '‘' | '’' => {
            "quotes must come in pairs, around one whole number"
        }
        '`' => "put a code fence on lines of its own, with nothing after it",
        '.' if job == JobName::Prizes => "the lines of the list take no numbering",
        _ if job == JobName::Prizes => return (cause, None),
        '.' => "write each number in digits alone,\nand leave out any numbering of the lines",
        _ if is_text(character) => {
            "remove a note with all of its numbers,\nor write the value that you mean in digits alone"
        }
        _ => "write out each number that you mean in digits alone,\nwith spaces between numbers",
    };
    (cause, Some(help.into()))
}
