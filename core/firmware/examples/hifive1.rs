//! The console on a SiFive HiFive1 (FE310-G000), on the USB serial port at 115200 baud, 8N1.
//!
//! This UART has no error flags, so it cannot report a lost or damaged byte.

#![no_std]
#![no_main]

use core::{arch::naked_asm, convert::Infallible};
use e310x::{Peripherals, Prci, Qspi0, Uart0};
use embedded_io::{ErrorType, Read, Write};
use panic_halt as _;
use tinyrank_core::{PrizeJob, SortJob};

const CRYSTAL_HZ: u32 = 16_000_000;
const BAUD: u32 = 115_200;

#[riscv_rt::entry]
fn main() -> ! {
    static mut SORT: SortJob = SortJob::new();
    static mut PRIZES: PrizeJob = PrizeJob::new();
    let (sort, prizes) = (&raw mut SORT, &raw mut PRIZES);
    // SAFETY: `main` runs once, and nothing else can name these.
    let (sort, prizes) = unsafe { (&mut *sort, &mut *prizes) };

    let mut uart = Uart::start(Peripherals::take().unwrap());
    loop {
        _ = tinyrank_console::serve_with(&mut uart, sort, prizes);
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

/// The code runs from SPI flash, which starts slow and on one data line. The UART goes unread during
/// each cache miss, so make those short. The values are those of the `hifive1` crate, but this
/// code has not run on hardware.
fn speed_up_flash(qspi: &Qspi0) {
    /// The IS25LP128's "fast read, dual I/O": command 0xBB on one line, then on two lines a 3-byte
    /// address, 4 idle cycles and the data.
    const DUAL_READ: u32 = 0xBB << 16 | 1 << 12 | 1 << 10 | 4 << 4 | 3 << 1 | 1;

    // SAFETY: the registers are the controller's own, and no interrupt is enabled.
    unsafe { set_read_format(qspi.fctrl().as_ptr(), qspi.ffmt().as_ptr(), DUAL_READ) };
    // SAFETY: this gives 8 MHz, half of the core's clock and well within the flash's limit.
    qspi.sckdiv().write(|w| unsafe { w.div().bits(0) });
}

/// The flash cannot be read while its format changes. So this runs from RAM, and it is assembly so
/// that it calls nothing, however it is built.
#[unsafe(naked)]
#[unsafe(link_section = ".data.set_read_format")]
unsafe extern "C" fn set_read_format(fctrl: *mut u32, ffmt: *mut u32, format: u32) {
    naked_asm!(
        "sw zero, 0(a0)", // unmap the flash
        "sw a2, 0(a1)",
        "li a2, 1",
        "sw a2, 0(a0)", // map it again
        "fence",
        "ret",
    )
}

struct Uart(Uart0);

impl Uart {
    fn start(chip: Peripherals) -> Self {
        use_crystal(&chip.prci);
        speed_up_flash(&chip.qspi0);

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
