//! Lines to and from a child process, or on this one's own standard input and output.

use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, channel, sync_channel};
use std::time::Duration;

use crate::app::store::cause;
use crate::model::{EngineFault, Launcher, Link, Millis};
use crate::text::decode;

/// The rest of a longer line is dropped, and this many lines may wait.
const LONGEST_LINE: usize = 64 << 10;
const WAITING_LINES: usize = 256;

struct Pipes {
    writer: Box<dyn Write + Send>,
    lines: Receiver<String>,
    child: Option<Child>,
}

/// A line may end in LF, CR or both. Empty ones are passed over.
fn forward(source: impl Read, lines: &SyncSender<String>) {
    let mut line = Vec::new();
    for byte in BufReader::new(source).bytes().map_while(Result::ok).chain([b'\n']) {
        if !b"\r\n".contains(&byte) {
            line.extend((line.len() < LONGEST_LINE).then_some(byte));
        } else if !line.is_empty()
            && lines.send(decode(&std::mem::take(&mut line)).trim().into()).is_err()
        {
            return;
        }
    }
}

pub fn standard_link() -> impl Link {
    let (sender, lines) = sync_channel(WAITING_LINES);
    std::thread::spawn(move || forward(io::stdin(), &sender));
    Pipes { writer: Box::new(io::stdout()), lines, child: None }
}

/// `command` is a program and its arguments, quoted as in a shell. No shell runs it.
pub fn launcher(command: &str) -> Option<Launcher> {
    let command = if cfg!(windows) { command.replace('\\', "/") } else { command.into() };
    let words = shlex::split(&command).filter(|words| !words.is_empty())?;
    Some(Arc::new(move || {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        let pipes = start(command)
            .map_err(|error| EngineFault::Absent(format!("{}: {}", words[0], cause(&error))))?;
        Ok(Box::new(pipes))
    }))
}

/// The child is started by the thread that reads it, since Linux ties its life to that thread's.
fn start(mut command: Command) -> io::Result<Pipes> {
    let ((sender, lines), (report, started)) = (sync_channel(WAITING_LINES), channel());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    family::adopt(&mut command);
    std::thread::spawn(move || {
        let mut child = command.spawn();
        let output = child.as_mut().ok().and_then(|child| child.stdout.take());
        if let (Ok(()), Some(output)) = (report.send(child), output) {
            forward(output, &sender);
        }
    });
    let mut child = started.recv().map_err(io::Error::other)??;
    let writer = Box::new(child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?);
    Ok(Pipes { writer, lines, child: Some(child) })
}

impl Link for Pipes {
    fn send(&mut self, line: &str) -> Result<(), EngineFault> {
        let written = self.writer.write_all(format!("{line}\n").as_bytes());
        written.and_then(|()| self.writer.flush()).map_err(|_| EngineFault::Gone)
    }

    fn receive(&mut self, wait: Millis) -> Result<Option<String>, EngineFault> {
        match self.lines.recv_timeout(Duration::from_millis(wait)) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(EngineFault::Gone),
        }
    }

    fn set_resting(&mut self, resting: bool) {
        self.child.iter().for_each(|child| family::set_resting(child, resting));
    }
}

impl Drop for Pipes {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            family::end(child);
            let _ = child.wait();
        }
    }
}

/// A child together with whatever it starts.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod family {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    pub fn adopt(command: &mut Command) {
        // SAFETY: `prctl` is a plain system call, which is allowed between fork and exec.
        unsafe {
            command.process_group(0).pre_exec(|| {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
                Ok(())
            });
        }
    }

    fn signal(child: &Child, signal: i32) {
        // SAFETY: the child has not been waited for, so its group's number is still its own.
        unsafe { libc::killpg(child.id() as i32, signal) };
    }

    pub fn set_resting(child: &Child, resting: bool) {
        signal(child, if resting { libc::SIGSTOP } else { libc::SIGCONT });
    }

    pub fn end(child: &mut Child) {
        signal(child, libc::SIGKILL);
    }
}

#[cfg(not(target_os = "linux"))]
mod family {
    use std::process::{Child, Command};

    pub fn adopt(_: &mut Command) {}

    pub fn set_resting(_: &Child, _: bool) {}

    pub fn end(child: &mut Child) {
        let _ = child.kill();
    }
}

#[test]
fn the_tail_of_an_overlong_line_is_not_a_line() {
    let (sender, lines) = sync_channel(9);
    forward(format!("{}END\nABOUT", "x".repeat(LONGEST_LINE)).as_bytes(), &sender);
    assert_eq!(lines.try_iter().skip(1).collect::<Vec<_>>(), ["ABOUT"]);
}

#[test]
fn every_kind_of_line_end_ends_one_line() {
    let (sender, lines) = sync_channel(9);
    forward(&b"OK\r1,1\r\n2,2\n\n3,3"[..], &sender);
    assert_eq!(lines.try_iter().collect::<Vec<_>>(), ["OK", "1,1", "2,2", "3,3"]);
}
