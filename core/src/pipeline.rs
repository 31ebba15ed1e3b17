//! A text job: a reader, a task and a writer.

use crate::{Answer, Error, job::AnswerSource, reader::Reader, task::Task, writer::Writer};

// `repr(C)`, here and in each task, keeps the small fields first. A Cortex-M0 reaches those with
// one instruction, and a field behind the storage with two or three.
#[derive(Debug)]
#[repr(C)]
pub(crate) struct Pipeline<T> {
    reader: Reader,
    writer: Writer,
    pub(crate) task: T,
}

impl<T: Task> Pipeline<T> {
    pub(crate) const fn new(task: T) -> Self {
        Self {
            reader: Reader::START,
            writer: Writer::START,
            task,
        }
    }

    pub(crate) fn push(&mut self, byte: u8) -> Result<(), Error> {
        self.reader.push(byte, &mut self.task)
    }

    pub(crate) fn missing(&self) -> Option<u32> {
        if self.reader.is_accepted() {
            return Some(0);
        }
        self.task.missing()
    }

    pub(crate) fn finish(&mut self) -> Result<Answer<'_>, Error> {
        self.reader.finish(&mut self.task)?;
        Ok(Answer(self))
    }

    pub(crate) fn reset(&mut self) {
        self.reader = Reader::START;
        self.writer = Writer::START;
        self.task.reset();
    }
}

impl<T: Task> AnswerSource for Pipeline<T> {
    fn next_byte(&mut self) -> Option<u8> {
        self.writer.next_byte(&mut self.task)
    }
}
