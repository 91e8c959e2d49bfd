//! The exports and imports of both modules: the page's, built with `--cfg page`, and the workers'.
//! So few are needed that a generator of bindings would add only a tool to install.

#![allow(unsafe_code)]

use std::cell::RefCell;

use super::messages::{Replies, Reply};
use super::page::Page;
use super::worker::WebWorker;
use crate::model::Date;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn reply(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    /// All in milliseconds.
    safe fn steady_time() -> f64;
    safe fn unix_time() -> f64;
    safe fn utc_offset() -> f64;
}

thread_local! {
    /// A message's JSON, and then its bytes.
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
    static PAGE: RefCell<Page> = RefCell::default();
    static WORKER: RefCell<WebWorker> = RefCell::default();
}

fn send(replies: Replies) {
    for (message, bytes) in replies.0 {
        let json = serde_json::to_vec(&message).expect("it is plain data");
        // SAFETY: both are whole slices, which the host copies before it returns.
        unsafe { reply(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
    }
}

fn receive<T: serde::de::DeserializeOwned>(json_length: usize) -> (T, Vec<u8>) {
    let mut bytes = INBOX.take();
    let message =
        serde_json::from_slice(&bytes[..json_length]).expect("the host sends only known messages");
    bytes.drain(..json_length);
    (message, bytes)
}

#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    std::panic::set_hook(Box::new(|info| {
        send(Replies(vec![(Reply::Fault { cause: info.to_string() }, Vec::new())]))
    }));
    INBOX.set(vec![0; length]);
    INBOX.with_borrow_mut(|inbox| inbox.as_mut_ptr())
}

#[cfg(page)]
#[unsafe(no_mangle)]
extern "C" fn tell(json_length: usize) {
    let (message, bytes) = receive(json_length);
    let date = chrono::DateTime::from_timestamp_millis(unix_time() as i64).unwrap_or_default();
    let zone = chrono::FixedOffset::east_opt((utc_offset() / 1000.0) as i32);
    let date: Date = zone.map_or(date.into(), |zone| date.with_timezone(&zone));
    send(PAGE.with_borrow_mut(|page| page.take(message, bytes, || steady_time(), date)));
}

#[cfg(not(page))]
#[unsafe(no_mangle)]
extern "C" fn tell(json_length: usize) {
    let (message, bytes) = receive(json_length);
    send(WORKER.with_borrow_mut(|worker| worker.take(message, bytes, || steady_time())));
}
