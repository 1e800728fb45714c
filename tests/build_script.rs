//! The build script, with stand-ins for Node and npm.

#![cfg(unix)]

#[path = "../build.rs"]
#[allow(dead_code, reason = "only its use of Node is tried here")]
mod script;

use std::{fs, path::Path, process::Command};

/// Returns the npm commands that a build ran with this version of Node.
fn build(work: &Path, node: &str) -> Result<String, String> {
    fs::write(work.join("package-lock.json"), "{}").unwrap();
    fs::write(work.join("ran"), "").unwrap();
    let tool = |name| {
        let acts = match name {
            "node" => format!("echo v{node}"),
            _ => r#"mkdir -p node_modules; printf '%s ' "$1" >> ran"#.to_owned(),
        };
        let mut command = Command::new("sh");
        command.args(["-c", &acts, name]);
        command
    };
    script::run_npm(work, &tool).map_err(|error| error.to_string())?;
    Ok(fs::read_to_string(work.join("ran")).unwrap())
}

#[test]
fn a_node_that_vite_cannot_run_on_is_named_before_anything_is_installed() {
    let work = tempfile::tempdir().unwrap();
    for node in ["18.20.8", "20.18.3", "21.7.3", "22.0.0", "22.11.0"] {
        let error = build(work.path(), node).unwrap_err();
        assert!(error.contains(node) && error.contains("22.12"), "{error}");
        assert!(!work.path().join("node_modules").exists());
    }
}

#[test]
fn the_packages_are_installed_again_for_each_new_node_and_only_then() {
    let work = tempfile::tempdir().unwrap();
    for node in ["20.19.0", "22.12.0", "24.0.0"] {
        assert_eq!(build(work.path(), node).unwrap(), "ci run ");
        assert_eq!(build(work.path(), node).unwrap(), "run ");
    }
}
