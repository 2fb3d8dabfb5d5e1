//! Zeroed memory for tables that are read at random, where small pages would cost a TLB miss per read.

#![allow(unsafe_code)]

use std::{
    alloc::{self, Layout},
    ops::{Deref, DerefMut},
    ptr::NonNull,
};

use bytemuck::Zeroable;

const HUGE_PAGE: usize = 2 << 20;

/// A slice that starts on a huge page. The system commits its memory only as it is used.
pub struct HugeSlice<T> {
    allocation: NonNull<u8>,
    layout: Layout,
    items: NonNull<[T]>,
}

// SAFETY: it owns its items, as a `Box<[T]>` does.
unsafe impl<T: Send> Send for HugeSlice<T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for HugeSlice<T> {}

impl<T: Zeroable> HugeSlice<T> {
    /// `None` if the system refuses so much memory.
    pub fn zeroed(length: usize) -> Option<HugeSlice<T>> {
        const { assert!(align_of::<T>() <= HUGE_PAGE && !std::mem::needs_drop::<T>()) };
        let bytes = length.checked_mul(size_of::<T>())?;
        // Asking the allocator for the alignment would make it write the zeros at once, on small pages.
        let layout = Layout::array::<u8>(bytes.checked_add(HUGE_PAGE)?).ok()?;
        // SAFETY: the layout is not empty.
        let allocation = NonNull::new(unsafe { alloc::alloc_zeroed(layout) })?;
        let padding = allocation.addr().get().wrapping_neg() % HUGE_PAGE;
        // SAFETY: the padding is less than the extra page allocated.
        let start = unsafe { allocation.add(padding) };
        #[cfg(target_os = "linux")]
        // SAFETY: the range is ours, and the advice does not change its contents. A refusal only costs speed.
        unsafe {
            libc::madvise(start.as_ptr().cast(), bytes, libc::MADV_HUGEPAGE);
        }
        Some(HugeSlice { allocation, layout, items: NonNull::slice_from_raw_parts(start.cast(), length) })
    }
}

impl<T> Deref for HugeSlice<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the items are aligned, inside the allocation, and valid when zero.
        unsafe { self.items.as_ref() }
    }
}

impl<T> DerefMut for HugeSlice<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`, and `&mut self` makes the access exclusive.
        unsafe { self.items.as_mut() }
    }
}

impl<T> Drop for HugeSlice<T> {
    fn drop(&mut self) {
        // SAFETY: this is the pointer and layout of the allocation, and the items need no drop.
        unsafe { alloc::dealloc(self.allocation.as_ptr(), self.layout) }
    }
}

/// Starts loading an item into the cache.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64, and a prefetch changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}
