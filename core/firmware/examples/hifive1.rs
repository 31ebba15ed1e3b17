//! The console on a SiFive HiFive1 (FE310-G000), on the USB serial port at 115200 baud, 8N1.
//!
//! This UART has no error flags, so it cannot report a lost or damaged byte.

#![no_std]
#![no_main]

use core::convert::Infallible;
use e310x::{Peripherals, Prci, Uart0};
use embedded_io::{ErrorType, Read, Write};
use panic_halt as _;

const CRYSTAL_HZ: u32 = 16_000_000;
const BAUD: u32 = 115_200;

#[riscv_rt::entry]
fn main() -> ! {
    let mut uart = Uart::start(Peripherals::take().unwrap());
    loop {
        _ = tinyrank_console::serve(&mut uart);
    }
}

/// Runs the core, and so the UART, from the crystal, whatever the boot loader chose.
fn use_crystal(prci: &Prci) {
    // The ring oscillator drives the core while the PLL's input changes.
    prci.hfrosccfg().modify(|_, w| w.enable().set_bit());
    while prci.hfrosccfg().read().ready().bit_is_clear() {}
    prci.pllcfg().modify(|_, w| w.sel().clear_bit());

    prci.hfxosccfg().write(|w| w.enable().set_bit());
    while prci.hfxosccfg().read().ready().bit_is_clear() {}
    prci.pllcfg()
        .modify(|_, w| w.refsel().set_bit().bypass().set_bit());
    prci.plloutdiv().write(|w| w.divby1().set_bit());
    prci.pllcfg().modify(|_, w| w.sel().set_bit());
}

struct Uart(Uart0);

impl Uart {
    fn start(chip: Peripherals) -> Self {
        use_crystal(&chip.prci);

        // UART0 is I/O function 0 of pins 16 (RX) and 17 (TX).
        let pins = chip.gpio0;
        pins.iof_sel()
            .modify(|_, w| w.pin16().clear_bit().pin17().clear_bit());
        pins.iof_en()
            .modify(|_, w| w.pin16().set_bit().pin17().set_bit());

        let uart = chip.uart0;
        // The rate is the clock over DIV + 1. The nearest, 139, is 0.08% slow.
        let divisor = (CRYSTAL_HZ + BAUD / 2) / BAUD;
        // SAFETY: the divisor fits its 16 bits, and the watermark its 3.
        uart.div().write(|w| unsafe { w.bits(divisor - 1) });
        uart.txctrl()
            .write(|w| unsafe { w.enable().set_bit().counter().bits(1) });
        uart.rxctrl().write(|w| w.enable().set_bit());
        Self(uart)
    }
}

impl ErrorType for Uart {
    type Error = Infallible;
}

impl Read for Uart {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Infallible> {
        let [slot, ..] = buffer else { return Ok(0) };
        loop {
            // A read pops the queue, so the flag and the byte must come from the same one.
            let received = self.0.rxdata().read();
            if received.empty().bit_is_clear() {
                *slot = received.data().bits();
                return Ok(1);
            }
        }
    }
}

impl Write for Uart {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        let &[byte, ..] = bytes else { return Ok(0) };
        while self.0.txdata().read().full().bit_is_set() {}
        // SAFETY: the field takes any byte.
        self.0.txdata().write(|w| unsafe { w.data().bits(byte) });
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        // With a watermark of 1, this means that the queue is empty.
        while self.0.ip().read().txwm().bit_is_clear() {}
        Ok(())
    }
}
