//! A library that makes the machine misbehave. The tests build it with `rustc`.
//!
//! Under the name `libvulkan.so.1` it passes every call on to the real Vulkan, except that a call
//! fails once if the working folder has a file with its name and an error's number in it. It
//! removes that file, so that the test can tell. With `.always` after the name, the file stays.
//!
//! In `LD_PRELOAD`, it does the same for `fsync`.

use std::ffi::{CStr, c_char, c_void};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

unsafe extern "C" {
    fn dlopen(path: *const c_char, flags: i32) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: *const c_char) -> usize;
    fn fdatasync(file: i32) -> i32;
    fn __errno_location() -> *mut i32;
}

const RTLD_NOW: i32 = 2;
const SUBOPTIMAL: i32 = 1_000_001_003;

type Lookup = unsafe extern "C" fn(usize, *const c_char) -> usize;

fn planned_error(call: &str) -> Option<i32> {
    if let Ok(number) = std::fs::read_to_string(format!("{call}.always")) {
        return number.parse().ok();
    }
    let error = std::fs::read_to_string(call).ok()?.parse().ok()?;
    std::fs::remove_file(call).ok()?;
    Some(error)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fsync(file: i32) -> i32 {
    let Some(error) = planned_error("fsync") else {
        return unsafe { fdatasync(file) };
    };
    unsafe { *__errno_location() = error };
    -1
}

/// Makes a module with a stand-in for one call, and a place for the real one's address.
macro_rules! stand_in {
    ($call:ident($($argument:ident),*)) => {
        #[allow(non_snake_case)]
        mod $call {
            use super::*;
            pub static REAL: AtomicUsize = AtomicUsize::new(0);

            pub unsafe extern "C" fn call($($argument: usize),*) -> i32 {
                let real: unsafe extern "C" fn($($argument: usize),*) -> i32 =
                    unsafe { std::mem::transmute(REAL.load(Relaxed)) };
                match planned_error(stringify!($call)) {
                    None => unsafe { real($($argument),*) },
                    // This one is a success, with a warning.
                    Some(SUBOPTIMAL) => unsafe { real($($argument),*).max(SUBOPTIMAL) },
                    Some(error) => error,
                }
            }
        }
    };
}

stand_in!(vkCreateDevice(adapter, wishes, allocator, device));
stand_in!(vkAcquireNextImageKHR(device, chain, timeout, semaphore, fence, image));
stand_in!(vkCreateBuffer(device, wishes, allocator, buffer));
stand_in!(vkQueueSubmit(queue, count, work, fence));
stand_in!(vkQueuePresentKHR(queue, images));

static REAL_DEVICE_LOOKUP: AtomicUsize = AtomicUsize::new(0);

/// The address to hand out for the call that has this name and this real address.
unsafe fn replace(name: *const c_char, real: usize) -> usize {
    macro_rules! both {
        ($call:ident) => {
            (&$call::REAL, $call::call as *const ())
        };
    }
    let (place, stand_in) = match unsafe { CStr::from_ptr(name) }.to_bytes() {
        _ if real == 0 => return 0,
        b"vkGetDeviceProcAddr" => (&REAL_DEVICE_LOOKUP, device_lookup as *const ()),
        b"vkCreateDevice" => both!(vkCreateDevice),
        b"vkAcquireNextImageKHR" => both!(vkAcquireNextImageKHR),
        b"vkCreateBuffer" => both!(vkCreateBuffer),
        b"vkQueueSubmit" => both!(vkQueueSubmit),
        b"vkQueuePresentKHR" => both!(vkQueuePresentKHR),
        _ => return real,
    };
    place.store(real, Relaxed);
    stand_in as usize
}

unsafe extern "C" fn device_lookup(device: usize, name: *const c_char) -> usize {
    unsafe {
        let real: Lookup = std::mem::transmute(REAL_DEVICE_LOOKUP.load(Relaxed));
        replace(name, real(device, name))
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn vkGetInstanceProcAddr(instance: usize, name: *const c_char) -> usize {
    let path = format!("/usr/lib/{}-linux-gnu/libvulkan.so.1\0", std::env::consts::ARCH);
    unsafe {
        let vulkan = dlopen(path.as_ptr().cast(), RTLD_NOW);
        let real: Lookup = std::mem::transmute(dlsym(vulkan, c"vkGetInstanceProcAddr".as_ptr()));
        replace(name, real(instance, name))
    }
}
