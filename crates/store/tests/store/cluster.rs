//! A PostgreSQL of a test's own, on a Unix socket in a temporary folder.

use std::{
    env, fs,
    os::unix::{fs::chown, process::CommandExt},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, geteuid, kill_process};
use tempfile::TempDir;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65_534;

pub(crate) struct Cluster {
    folder: TempDir,
    process: Option<Child>,
}

impl Cluster {
    pub(crate) fn new() -> Cluster {
        // A socket's path must be short, and open to the user that the server runs as.
        let mut cluster = Cluster { folder: tempfile::tempdir_in("/tmp").unwrap(), process: None };
        if geteuid().is_root() {
            chown(&cluster.folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let options =
            ["-D", "data", "-U", "outflank", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
        let made = cluster.command("initdb").args(options).output().expect("initdb comes with PostgreSQL");
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        cluster.start();
        cluster
    }

    pub(crate) fn url(&self) -> String {
        format!("postgres:///postgres?host={}&port=5432&user=outflank", self.folder.path().display())
    }

    pub(crate) fn start(&mut self) {
        let mut postgres = self.command("postgres");
        postgres
            .args(["-D", "data", "-F", "-p", "5432", "-c", "listen_addresses=", "-k"])
            .arg(self.folder.path());
        self.process = Some(postgres.stderr(Stdio::null()).spawn().unwrap());
        let began = Instant::now();
        while !self.command("pg_isready").args(["-q", "-d", &self.url()]).status().unwrap().success() {
            assert!(began.elapsed() < Duration::from_mins(2), "PostgreSQL did not start");
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// Stops it as a crash would, with no checkpoint and no goodbye.
    pub(crate) fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            kill_process(Pid::from_child(&process), Signal::QUIT).unwrap();
            process.wait().unwrap();
        }
    }

    pub(crate) fn sql(&self, sql: &str) -> String {
        self.run("psql", &["-XAt", "-c", sql])
    }

    /// Runs one of PostgreSQL's programs on the database, and returns what it prints.
    pub(crate) fn run(&self, program: &str, args: &[&str]) -> String {
        let output = self.command(program).args(["-d", &self.url()]).args(args).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    fn command(&self, program: &str) -> Command {
        // Debian keeps the server's programs off the PATH.
        let debian = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let path = env::var_os("PATH").unwrap_or_default();
        let mut folders = debian.map(|version| version.path().join("bin")).chain(env::split_paths(&path));
        let folder = folders.find(|folder| folder.join("initdb").exists()).unwrap_or_else(PathBuf::new);
        let mut command = Command::new(folder.join(program));
        command.current_dir(&self.folder).env_clear().env("PATH", path);
        if geteuid().is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.stop();
    }
}
