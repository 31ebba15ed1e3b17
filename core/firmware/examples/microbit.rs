//! The console on a BBC micro:bit v1 (nRF51822), on the USB serial port at 115200 baud, 8N1.
//!
//! It drives the registers itself because nrf51-hal 0.19 drops receive errors.

#![no_std]
#![no_main]

use embedded_io::{ErrorKind, ErrorType, Read, Write};
use nrf51_pac::{Peripherals, UART0};
use panic_halt as _;
use tinyrank_core::{PrizeJob, SortJob};

const TX_PIN: u32 = 24;
const RX_PIN: u32 = 25;

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns each of these into a `&'static mut`.
    static mut SORT: SortJob = SortJob::new();
    static mut PRIZES: PrizeJob = PrizeJob::new();

    let mut uart = Uart::start(Peripherals::take().unwrap());
    loop {
        _ = tinyrank_console::serve_with(&mut uart, SORT, PRIZES);
    }
}

struct Uart(UART0);

// SAFETY, for each `bits` below: tasks take 1, the pins are below 32, and ERRORSRC takes
// its own bits back. The register crate has no checked setter for these.
impl Uart {
    fn start(chip: Peripherals) -> Self {
        // The baud rate comes from the 16 MHz clock, so take that from the crystal.
        chip.CLOCK.tasks_hfclkstart.write(|w| unsafe { w.bits(1) });
        while chip.CLOCK.events_hfclkstarted.read().bits() == 0 {}

        chip.GPIO.outset.write(|w| unsafe { w.bits(1 << TX_PIN) });
        chip.GPIO.pin_cnf[TX_PIN as usize].write(|w| w.dir().output());
        chip.GPIO.pin_cnf[RX_PIN as usize].write(|w| w.dir().input().input().connect());

        let uart = chip.UART0;
        uart.pseltxd.write(|w| unsafe { w.bits(TX_PIN) });
        uart.pselrxd.write(|w| unsafe { w.bits(RX_PIN) });
        uart.baudrate.write(|w| w.baudrate().baud115200());
        uart.enable.write(|w| w.enable().enabled());
        uart.tasks_starttx.write(|w| unsafe { w.bits(1) });
        uart.tasks_startrx.write(|w| unsafe { w.bits(1) });
        Self(uart)
    }

    /// Clears the overrun, framing and break flags, and fails if any was set.
    fn take_errors(&mut self) -> Result<(), ErrorKind> {
        match self.0.errorsrc.read().bits() {
            0 => Ok(()),
            errors => {
                self.0.errorsrc.write(|w| unsafe { w.bits(errors) });
                Err(ErrorKind::InvalidData)
            }
        }
    }
}

impl ErrorType for Uart {
    type Error = ErrorKind;
}

impl Read for Uart {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let [slot, ..] = buffer else { return Ok(0) };
        while self.0.events_rxdrdy.read().bits() == 0 {}
        // The byte stays queued, so an error always comes before the end of its request.
        self.take_errors()?;
        // Reading RXD raises the event for the next queued byte, so clear it first.
        self.0.events_rxdrdy.reset();
        *slot = self.0.rxd.read().rxd().bits();
        Ok(1)
    }
}

impl Write for Uart {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        let &[byte, ..] = bytes else { return Ok(0) };
        self.0.events_txdrdy.reset();
        // SAFETY: TXD takes any byte.
        self.0.txd.write(|w| unsafe { w.txd().bits(byte) });
        while self.0.events_txdrdy.read().bits() == 0 {}
        Ok(1)
    }

    /// `write` has already waited for its byte to leave.
    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}
