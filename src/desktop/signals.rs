//! Requests from outside for the program to end.

/// If the handler cannot be set, a signal still ends the program, and costs a few seconds of play.
#[cfg(not(windows))]
pub fn on_request_to_end(begin_ending: impl Fn() + Send + Sync + 'static) {
    let _ = ctrlc::set_handler(begin_ending);
}

/// When its console is closed, Windows kills a process as soon as the handler returns, so this one
/// never does.
#[cfg(windows)]
#[expect(unsafe_code)]
pub fn on_request_to_end(begin_ending: impl Fn() + Send + Sync + 'static) {
    static BEGIN_ENDING: std::sync::OnceLock<Box<dyn Fn() + Send + Sync>> =
        std::sync::OnceLock::new();
    extern "system" fn handler(_: u32) -> i32 {
        BEGIN_ENDING.get().into_iter().for_each(|begin| begin());
        loop {
            std::thread::park();
        }
    }
    let _ = BEGIN_ENDING.set(Box::new(begin_ending));
    // SAFETY: the handler has the right signature, and lives as long as the process.
    unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(handler), 1) };
}
