//! Sorts a slice in place, in O(N log N) steps at worst.
//!
//! `sort_unstable` would link over 3 KB, recursion and a panic; heapless's heap needs its own buffer.

use core::mem;

pub(super) fn heapsort(mut heap: &mut [u32]) {
    for parent in (0..heap.len() / 2).rev() {
        sift_down(heap, parent);
    }
    while let [rest @ .., last] = heap
        && let Some(greatest) = rest.first_mut()
    {
        mem::swap(greatest, last);
        sift_down(rest, 0);
        heap = rest;
    }
}

/// Moves a key down until no child is greater. Returns `None` if it reached the bottom.
fn sift_down(heap: &mut [u32], mut parent: usize) -> Option<()> {
    let key = *heap.get(parent)?;
    loop {
        // A slice of `u32` is too short for this to overflow.
        let mut child = 2 * parent + 1;
        let mut greater = *heap.get(child)?;
        if let Some(&right) = heap.get(child + 1)
            && right > greater
        {
            (child, greater) = (child + 1, right);
        }
        if greater <= key {
            return Some(());
        }
        *heap.get_mut(parent)? = greater;
        *heap.get_mut(child)? = key;
        parent = child;
    }
}
