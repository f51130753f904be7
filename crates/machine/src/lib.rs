//! Hints to the processor and the system. They change nothing but the speed.
//!
//! This crate is internal to Breadth and promises nothing about its API.
#![allow(unsafe_code)]

/// Starts fetching `word` into the cache. Plain loads in its place made large searches slower.
#[inline(always)]
pub fn prefetch<T: Copy>(word: &T) {
    if cfg!(target_arch = "x86_64") {
        prefetch_if_free(word);
    } else {
        std::hint::black_box(*word);
    }
}

/// The same for what cannot be copied, such as an atomic. Where the processor has no such
/// instruction at hand, it does nothing.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn prefetch_if_free<T>(word: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch changes nothing that a program can see, and SSE is part of every x86-64
    // processor.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(word).cast());
    }
}

/// Asks for huge pages under a large buffer, which spare most of its page faults and TLB misses.
/// That takes a tenth to a quarter off a large search. Call it before the buffer is filled.
#[cfg(all(target_os = "linux", not(miri)))]
pub fn prefer_huge_pages<T>(items: &mut Vec<T>) {
    const PAGE: usize = 4096;
    const LARGE: usize = 4 << 20;
    let start = items.as_mut_ptr().cast::<libc::c_void>();
    let bytes = items.capacity() * size_of::<T>();
    if bytes >= LARGE {
        // From the start of the page: advising a part would split the mapping, and it could no
        // longer grow in place.
        let before = start.addr() % PAGE;
        // SAFETY: this advice changes neither the contents nor the validity of any memory. If it
        // fails, nothing is lost.
        unsafe {
            libc::madvise(
                start.wrapping_byte_sub(before),
                before + bytes,
                libc::MADV_HUGEPAGE,
            )
        };
    }
}

/// Only Linux takes this hint.
#[cfg(not(all(target_os = "linux", not(miri))))]
pub fn prefer_huge_pages<T>(_: &mut Vec<T>) {}
