//! Other people's programs, run as children and talked to line by line.

use std::{
    env,
    ffi::OsStr,
    io::{self, BufReader, Read, Write},
    path::{self, Path, PathBuf},
    process::{Child, ChildStdin, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use outflank_engine::Cancel;
use outflank_words::phrase;

use crate::{
    lines::{excerpt, lossy_lines},
    words::say,
};

/// How often a wait looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(20);
/// How long a program may take to leave by itself.
const EXIT_GRACE: Duration = Duration::from_secs(1);
/// A program that prints more lines than this unasked waits until we read them.
const BUFFERED_LINES: usize = 1024;

/// Splits a command line as a shell would, without expanding anything.
pub(crate) fn split_command(line: &str) -> Result<Vec<String>, String> {
    // On Windows a backslash separates folders and escapes nothing.
    let line = if cfg!(windows) { line.replace('\\', "/") } else { line.to_owned() };
    match shlex::split(&line) {
        None => Err("the command line has an unclosed quote".to_owned()),
        Some(words) if words.is_empty() => Err("the command line is empty".to_owned()),
        Some(words) => Ok(words),
    }
}

/// A program in `folder`, named with or without the system's `suffix`. Elsewhere the system finds it by itself,
/// except that Windows adds no `.exe` to a name with a dot, such as `edax-4.6`.
fn find(program: &str, suffix: &str, folder: Option<&Path>, search_path: &OsStr) -> Option<PathBuf> {
    let suffixed = format!("{program}{suffix}");
    let local = folder.into_iter().flat_map(|folder| [folder.join(&suffixed), folder.join(program)]);
    let is_searched = !suffix.is_empty() && !program.contains(['/', '\\']);
    let searched = env::split_paths(search_path).filter(|_| is_searched).map(|folder| folder.join(&suffixed));
    local.chain(searched).find(|path| path.is_file())
}

/// Why no line came.
#[derive(Debug)]
pub(crate) enum Silence {
    TimedOut,
    /// The program closed its output; the text tells how it ended.
    Ended(String),
    Cancelled,
}

enum Output {
    Standard(String),
    Error(String),
}

/// A running program. Dropping it ends the program.
pub(crate) struct Process {
    child: Child,
    input: Option<ChildStdin>,
    output: Receiver<Output>,
    last_complaint: Option<String>,
    cancel: Cancel,
}

impl Process {
    /// Starts a program in `folder`, where a relative program name is looked for first.
    pub(crate) fn spawn(words: &[String], folder: Option<&Path>, cancel: &Cancel) -> anyhow::Result<Process> {
        let (program, arguments) = words.split_first().context("the command line is empty")?;
        let search_path = env::var_os("PATH").unwrap_or_default();
        let mut command = match find(program, env::consts::EXE_SUFFIX, folder, &search_path) {
            Some(path) => Command::new(path::absolute(path)?),
            None => Command::new(program),
        };
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = folder {
            ensure!(
                folder.is_dir(),
                say(&phrase!("cli-no-folder", program = program, folder = folder.display().to_string()))
            );
            command.current_dir(folder);
        }
        // In a group of its own it does not get our Ctrl-C, which would look like a crash.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.spawn().with_context(|| say(&phrase!("cli-cannot-start", program = program)))?;

        let (sender, output) = mpsc::sync_channel(BUFFERED_LINES);
        forward(child.stdout.take(), Output::Standard, sender.clone());
        forward(child.stderr.take(), Output::Error, sender);
        Ok(Process { input: child.stdin.take(), child, output, last_complaint: None, cancel: cancel.clone() })
    }

    /// Sends a line. If the program has gone, the next [`receive`](Self::receive) says so, and why.
    pub(crate) fn send(&mut self, line: &str) {
        if let Some(input) = &mut self.input {
            let _ = input.write_all(format!("{line}\n").as_bytes());
        }
    }

    pub(crate) fn close_input(&mut self) {
        self.input = None;
    }

    /// The next line of standard output.
    pub(crate) fn receive(&mut self, deadline: Option<Instant>) -> Result<String, Silence> {
        loop {
            if self.cancel.is_cancelled() {
                return Err(Silence::Cancelled);
            }
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return Err(Silence::TimedOut);
            }
            match self.output.recv_timeout(POLL) {
                Ok(Output::Standard(line)) => return Ok(line),
                Ok(Output::Error(line)) if !line.is_empty() => self.last_complaint = Some(excerpt(&line)),
                Ok(Output::Error(_)) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended(self.ending())),
            }
        }
    }

    fn ending(&mut self) -> String {
        let status = match self.wait_briefly() {
            Ok(Some(status)) => status.to_string(),
            _ => say(&phrase!("cli-closed-output")),
        };
        match &self.last_complaint {
            Some(complaint) => say(&phrase!("cli-last-words", status = status, text = complaint)),
            None => status,
        }
    }

    fn wait_briefly(&mut self) -> io::Result<Option<ExitStatus>> {
        let deadline = Instant::now() + EXIT_GRACE;
        loop {
            let status = self.child.try_wait()?;
            if status.is_some() || Instant::now() > deadline {
                return Ok(status);
            }
            thread::sleep(POLL);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.close_input();
        if matches!(self.wait_briefly(), Ok(Some(_))) {
            return;
        }
        // The whole group, since the program that hangs may be the child of a wrapper script.
        #[cfg(unix)]
        let _ = nix::sys::signal::killpg(
            nix::unistd::Pid::from_raw(self.child.id() as i32),
            nix::sys::signal::Signal::SIGKILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(String) -> Output,
    sender: SyncSender<Output>,
) {
    if let Some(pipe) = pipe {
        thread::spawn(move || {
            lossy_lines(BufReader::new(pipe)).try_for_each(|line| sender.send(label(line)))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_found_without_its_suffix() {
        let temporary = tempfile::tempdir().unwrap();
        let (folder, nowhere) = (temporary.path(), OsStr::new(""));
        let edax = Some(folder.join("edax-4.6.exe"));
        std::fs::write(folder.join("edax-4.6.exe"), "").unwrap();
        for name in ["edax-4.6", "./edax-4.6", "edax-4.6.exe"] {
            assert_eq!(find(name, ".exe", Some(folder), nowhere), edax, "{name}");
        }
        assert_eq!(find("edax-4.6", ".exe", None, folder.as_os_str()), edax);
        assert_eq!(find("./edax-4.6", ".exe", None, folder.as_os_str()), None);
        assert_eq!(find("edax-4.6", "", Some(folder), folder.as_os_str()), None);
    }
}
