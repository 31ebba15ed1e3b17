//! Runs one image under QEMU, and measures it.

use crate::{CORTEX_M0, CORTEX_M4F, CORTEX_M33, beside, command, rig::Cost};
use object::{Object, ObjectSection, ObjectSymbol};
use std::{
    collections::HashMap,
    fs,
    io::{BufRead, BufReader},
    ops::Range,
    process::Stdio,
};
use test_support::root;

/// As in the rig.
const STACK_SIZE: usize = 8192;
const PAINT: u8 = 0xA5;

/// Feeds `IMAGE.in`, and returns what the image wrote. Counting its work is slow, and so optional.
pub fn run(image: &str, target: &str, is_counted: bool) -> (Vec<u8>, Cost) {
    let bytes = fs::read(root().join(image)).unwrap();
    let elf = object::File::parse(&*bytes).unwrap();
    let rig = elf.section_by_name(".rig_code").unwrap();
    // A Thumb function's address has its low bit set.
    let [input_address, port_read] =
        ["rig_input", "port_read"].map(|name| elf.symbol_by_name(name).unwrap().address() & !1);
    let size = |name| {
        elf.section_by_name(name)
            .map_or(0, |section| section.size())
    };
    for section in elf.sections().filter(|section| section.address() != 0) {
        let name = section.name().unwrap();
        let is_known = [".text", ".data", ".bss"].contains(&name) || name.starts_with(".rig_");
        assert!(is_known, "{image:?}: section {name} would go uncounted");
    }

    let machine = match target {
        // More RAM than the board has, for the tenfold capacity.
        CORTEX_M0 => "arm -M microbit -global nrf51-soc.sram-size=65536",
        CORTEX_M4F => "arm -M mps2-an386",
        CORTEX_M33 => "arm -M mps2-an505",
        _ => "riscv32 -M sifive_e",
    };
    let mut qemu = command(&format!(
        "timeout 120 qemu-system-{machine} -display none -monitor none -serial none
         -chardev file,id=output,path={image}.out -semihosting-config enable=on,chardev=output
         -device loader,file={image}.in,addr={input_address},force-raw=on -kernel {image}"
    ));
    if is_counted {
        qemu.args(["-d", "in_asm,exec,nochain"]);
    }
    let mut qemu = qemu.stderr(Stdio::piped()).spawn().unwrap();
    let log = BufReader::new(qemu.stderr.take().unwrap());
    let rig = rig.address()..rig.address() + rig.size();
    let (instructions, [pause_in, pause_out]) = count(log, rig, port_read);
    assert!(qemu.wait().unwrap().success(), "{image:?}: QEMU failed");
    assert_eq!(instructions > 0, is_counted, "cannot read QEMU's log");

    let mut printed = fs::read(beside(image, "out")).unwrap();
    let stack = printed.split_off(printed.len() - STACK_SIZE);
    let cost = Cost {
        flash: size(".text") + size(".data"),
        ram: size(".data") + size(".bss"),
        data: size(".data"),
        stack: stack.iter().skip_while(|&&byte| byte == PAINT).count() as u64,
        work: instructions,
        pause_in,
        pause_out,
    };
    (printed, cost)
}

/// Returns the instructions run outside the rig, and the longest pauses before a read of its port
/// and before any other use of the rig.
///
/// QEMU lists a block once, as `IN:` and then a line for each instruction. It logs each run of a
/// block as `Trace 0: HOST [BASE/ADDRESS/...]`.
fn count(log: impl BufRead, rig: Range<u64>, port_read: u64) -> (u64, [u64; 2]) {
    let hex = |digits: &str| u64::from_str_radix(digits, 16).unwrap();
    let (mut block_lengths, mut listed) = (HashMap::new(), 0);
    let (mut total, mut pause_in, mut pause_out) = (0, 0, 0);
    // What runs before the first read is start-up, not a pause.
    let mut last_port_use = None;
    for line in log.lines().map(Result::unwrap) {
        if line.starts_with("0x") {
            listed += 1;
        } else if line.starts_with("Trace") {
            let address = hex(line.split('/').nth(1).unwrap());
            // A block runs as soon as it has been listed.
            if listed != 0 {
                block_lengths.insert(address, std::mem::take(&mut listed));
            }
            if !rig.contains(&address) {
                total += block_lengths[&address];
            } else if last_port_use.is_some() || address == port_read {
                let pause = total - last_port_use.replace(total).unwrap_or(total);
                match address == port_read {
                    true => pause_in = pause.max(pause_in),
                    false => pause_out = pause.max(pause_out),
                }
            }
        } else if line.starts_with("qemu") || line.starts_with("timeout") {
            eprintln!("{line}");
        }
    }
    (total, [pause_in, pause_out])
}
