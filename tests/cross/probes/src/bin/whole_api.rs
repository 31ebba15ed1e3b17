//! Links only if no public call can panic, formatting aside. It is never run.
//!
//! Each call gets its state and its arguments through `opaque`, so the compiler can rule out
//! nothing. Every function of the C header is kept too.

#![no_std]
#![no_main]

#[path = "../rig.rs"]
mod rig;

use core::hint::black_box as opaque;
use tinyrank as _;
use tinyrank_core::{DigitOrder, Error, ErrorKind, Job, PrizeJob, SortJob, Sorter, Standings};

/// A function whose address escapes must be compiled for any arguments.
macro_rules! keep {
    ($($function:ident),+) => {{
        unsafe extern "C" { $(fn $function();)+ }
        $(opaque($function as *const ());)+
    }};
}

#[unsafe(no_mangle)]
extern "C" fn run() {
    opaque((
        &SortJob::new(),
        &PrizeJob::new(),
        &Sorter::new(),
        &Standings::new(),
    ));
    at_capacity::<1>();
    at_capacity::<100>();
    at_capacity::<777>();
    include!(concat!(env!("OUT_DIR"), "/c_functions.rs"));
}

fn at_capacity<const N: usize>() {
    text(&mut SortJob::<N>::default());
    text::<dyn Job>(&mut SortJob::<N>::sized());
    text(&mut PrizeJob::<N>::default());
    text::<dyn Job>(&mut PrizeJob::<N>::sized());
    opaque(&mut PrizeJob::<N>::sized()).set_table(opaque(&[]));

    if let Ok(order) = opaque(DigitOrder::from_ascending(opaque([0; 10]))) {
        opaque((order.compare(opaque(0), opaque(0)), order == opaque(order)));
        check(opaque(&order).sort(opaque(&mut [])));
        check(opaque(&order).key(opaque(0)).map(|key| _ = opaque(key)));
        opaque(&mut Sorter::<N>::default()).reset(order);
    }
    let sorter = &mut Sorter::<N>::sized();
    check(opaque(&mut *sorter).push(opaque(0)));
    opaque(opaque(&mut *sorter).pop_least());
    opaque(opaque(&*sorter).peek_least());
    opaque((opaque(&*sorter).len(), opaque(&*sorter).is_empty()));
    exhaust(opaque(sorter).drain());

    let standings = &mut Standings::<N>::default();
    check(opaque(&mut *standings).reset(opaque(0)));
    check(opaque(&mut *standings).push(opaque(0)));
    opaque(opaque(&*standings).rank(opaque(0)));
    if let Ok(prizes) = opaque(standings).prizes(opaque(&[])) {
        exhaust(prizes);
    }

    copy::<SortJob<N>>();
    copy::<PrizeJob<N>>();
    copy::<Sorter<N>>();
    copy::<Standings<N>>();
}

fn exhaust(mut numbers: impl ExactSizeIterator<Item = u32>) {
    opaque(opaque(&mut numbers).next());
    opaque(opaque(&numbers).len());
}

fn copy<T: Clone + Default>() {
    opaque(&opaque(&T::default()).clone());
}

fn text<J: Job + ?Sized>(job: &mut J) {
    check(opaque(&mut *job).push(opaque(0)).map_err(kind));
    check(opaque(&mut *job).feed(opaque(&[])).map_err(kind));
    opaque(opaque(&*job).missing());
    if let Ok(mut answer) = opaque(opaque(&mut *job).finish()) {
        opaque(opaque(&mut answer).next());
        opaque(opaque(&mut answer).read(opaque(&mut [])));
    }
    opaque(job).reset();
}

fn kind(error: Error) -> ErrorKind {
    opaque(opaque(error).line());
    opaque(opaque(error).kind());
    opaque(opaque(&mut opaque(error).bytes()).next());
    opaque(error).bytes().for_each(|byte| _ = opaque(byte));
    opaque(error).into()
}

fn check(result: Result<(), ErrorKind>) {
    opaque(opaque(result).err().map(ErrorKind::message));
}
