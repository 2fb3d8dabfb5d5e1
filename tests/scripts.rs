//! `scripts/test` owns up to what it leaves out.
#![cfg(unix)]

use std::{env, fs, os::unix::fs::PermissionsExt, process::Command};

#[test]
fn tests_without_their_data_count_as_skipped_and_fail_ci() {
    let folder = tempfile::tempdir().unwrap();
    let [checkout, programs] = ["checkout", "programs"].map(|name| folder.path().join(name));
    fs::create_dir(&checkout).unwrap();
    assert!(Command::new("cp").args(["-R", "scripts"]).arg(&checkout).status().unwrap().success());
    // Every program is there and succeeds, so that nothing is built or installed.
    fs::create_dir(&programs).unwrap();
    for name in ["apt-get", "cargo", "gtp-rhino", "initdb", "openssl", "pgbouncer", "sqlite3"] {
        fs::write(programs.join(name), "#!/bin/sh\n").unwrap();
        fs::set_permissions(programs.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let run = |ci: &str| {
        let mut test = Command::new("bash");
        test.arg(checkout.join("scripts/test"))
            .arg("rust")
            .env_clear()
            .env("HOME", folder.path())
            .env("CI", ci);
        let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
        let output = test.env("PATH", path).output().unwrap();
        (output.status.success(), String::from_utf8(output.stdout).unwrap().contains("Skipped"))
    };
    assert_eq!([run("false"), run("true")], [(true, true), (false, true)]);
    fs::create_dir_all(folder.path().join("shared/data")).unwrap();
    assert_eq!(run("true"), (true, false));
}
