//! Arguments in, exit code out.

fn main() -> std::process::ExitCode {
    // minifb crashes if this names an input method that cannot be reached.
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code)]
    // SAFETY: no other thread has been started.
    unsafe {
        std::env::set_var("XMODIFIERS", "@im=none");
    }
    arcade320::run()
}
