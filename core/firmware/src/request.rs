//! Cuts the port's bytes into requests.

use embedded_io::Read;

const CTRL_D: u8 = 0x04;

/// The bytes of one request, up to its Ctrl-D and no further.
pub struct Request<'port, P> {
    port: &'port mut P,
    is_over: bool,
    /// The port reported a receive error.
    pub is_damaged: bool,
    /// The port ended before the Ctrl-D.
    pub is_closed: bool,
}

impl<'port, P> Request<'port, P> {
    pub fn new(port: &'port mut P) -> Self {
        Self {
            port,
            is_over: false,
            is_damaged: false,
            is_closed: false,
        }
    }
}

impl<P: Read> Iterator for Request<'_, P> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        while !self.is_over && !self.is_closed {
            let mut byte = [0];
            match (self.port.read(&mut byte), byte) {
                (Err(_), _) => self.is_damaged = true,
                (Ok(0), _) => self.is_closed = true,
                (Ok(_), [CTRL_D]) => self.is_over = true,
                (Ok(_), [byte]) => return Some(byte),
            }
        }
        None
    }
}
