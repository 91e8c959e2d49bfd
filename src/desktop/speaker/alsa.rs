//! Sound on Linux. libasound is loaded at run time, so building needs no headers.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::mem::ManuallyDrop;
use std::time::{Duration, Instant};

use libloading::Library;

use super::{NoDevice, RATE, Sound};
use crate::sound::Mixer;

const CHANNELS: c_uint = 2;
const BLOCK_TIME: Duration = Duration::from_millis(10);
const BLOCK_FRAMES: usize = RATE.get() as usize / 100;
const BUFFER_MICROS: c_uint = 40_000;
/// Silence written after the last cue, which pushes that cue out of the device's buffer.
const TRAILING_BLOCKS: u32 = 25;
/// How far ahead of the clock a device that never blocks may be fed.
const LEAD: Duration = Duration::from_millis(60);

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;

impl Device {
    /// Feeds the device until `first`, and whatever comes meanwhile, has sounded.
    pub fn play(&mut self, first: &[Sound], more: impl Fn() -> Vec<Sound>) -> Result<(), NoDevice> {
        let (mut silent_blocks, mut fed_until) = (0, Instant::now());
        first.iter().for_each(|&sound| self.mixer.take(sound));
        if self.mixer.is_idle() {
            return Ok(());
        }
        self.prepare();
        while silent_blocks < TRAILING_BLOCKS {
            more().into_iter().for_each(|sound| self.mixer.take(sound));
            silent_blocks = if self.mixer.is_idle() { silent_blocks + 1 } else { 0 };
            let block =
                [(); BLOCK_FRAMES].map(|()| [((self.mixer.sample() * 32767.0) as i16).to_le(); 2]);

            self.write(block.as_flattened())?;
            // A little fast, so that a card whose clock runs ahead is never starved.
            fed_until = fed_until.max(Instant::now()) + BLOCK_TIME * 99 / 100;
            std::thread::sleep(fed_until.saturating_duration_since(Instant::now() + LEAD));
        }
        self.stop();
        Ok(())
    }
}

type Pcm = *mut c_void;
/// The last parameter is a `va_list`.
type Logger = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

extern "C" fn say_nothing(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

pub struct Device {
    mixer: Mixer,
    pcm: Pcm,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    prepare: unsafe extern "C" fn(Pcm) -> c_int,
    stop: unsafe extern "C" fn(Pcm) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
}

fn succeeded(code: c_int) -> Result<(), NoDevice> {
    if code >= 0 { Ok(()) } else { Err(NoDevice) }
}

impl Device {
    pub fn open() -> Result<Self, NoDevice> {
        // SAFETY: the signatures are those of alsa/pcm.h and alsa/error.h, and the library is
        // never unloaded, so its functions stay valid.
        unsafe {
            let library = ManuallyDrop::new(Library::new("libasound.so.2").map_err(|_| NoDevice)?);
            macro_rules! function {
                ($name:literal) => {
                    *library.get($name).map_err(|_| NoDevice)?
                };
            }
            let set_logger: unsafe extern "C" fn(Logger) -> *mut c_void =
                function!("snd_lib_error_set_local");
            let open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int =
                function!("snd_pcm_open");
            let configure: unsafe extern "C" fn(
                Pcm,
                c_int,
                c_int,
                c_uint,
                c_uint,
                c_int,
                c_uint,
            ) -> c_int = function!("snd_pcm_set_params");
            set_logger(say_nothing);
            let (mut pcm, channels, may_resample) = (std::ptr::null_mut(), CHANNELS, 1);
            succeeded(open(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0))?;
            let device = Self {
                mixer: Mixer::default(),
                pcm,
                close: function!("snd_pcm_close"),
                prepare: function!("snd_pcm_prepare"),
                stop: function!("snd_pcm_drop"),
                write: function!("snd_pcm_writei"),
                recover: function!("snd_pcm_recover"),
            };
            let (format, access, rate) = (FORMAT_S16_LE, ACCESS_RW_INTERLEAVED, RATE.get());
            succeeded(configure(pcm, format, access, channels, rate, may_resample, BUFFER_MICROS))?;
            Ok(device)
        }
    }

    /// A failure here, or in `stop`, shows at the next write.
    fn prepare(&self) {
        // SAFETY: `pcm` is open.
        unsafe { (self.prepare)(self.pcm) };
    }

    fn stop(&self) {
        // SAFETY: `pcm` is open.
        unsafe { (self.stop)(self.pcm) };
    }

    fn write(&self, mut samples: &[i16]) -> Result<(), NoDevice> {
        while !samples.is_empty() {
            // SAFETY: `pcm` is open, and `samples` holds that many stereo frames.
            match unsafe { (self.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong / 2) }
            {
                frames @ 0.. => samples = &samples[frames as usize * 2..],
                // SAFETY: `pcm` is open.
                error => succeeded(unsafe { (self.recover)(self.pcm, error as c_int, 1) })?,
            }
        }
        Ok(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: `pcm` is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}
