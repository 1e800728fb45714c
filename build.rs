//! Builds the page with npm and Vite. All of it happens under Cargo's output folder, so the
//! checkout is never written to.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};

/// What lies in `web/` but does not go into the page.
const LEFT_OUT: [&str; 6] = [
    "node_modules",
    "dist",
    "tests",
    "bench",
    "test-results",
    "playwright-report",
];

fn main() {
    if let Err(error) = build() {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    let work = PathBuf::from(env::var_os("OUT_DIR").context("Cargo sets OUT_DIR")?).join("web");
    fs::create_dir_all(&work)?;
    for old in entries(&work, &["node_modules"])? {
        match old.is_dir() {
            true => fs::remove_dir_all(old)?,
            false => fs::remove_file(old)?,
        }
    }
    for source in entries(Path::new("web"), &LEFT_OUT)? {
        println!("cargo::rerun-if-changed={}", source.display());
        copy(&source, &work)?;
    }

    run_npm(&work, &Command::new)
}

/// Installs the page's packages unless they are there, and builds it. `tool` finds a program.
pub(crate) fn run_npm(work: &Path, tool: &impl Fn(&'static str) -> Command) -> Result<()> {
    // npm leaves out packages that do not suit the Node that runs it, so a new Node starts afresh.
    let wanted = node_version(tool("node"))? + &fs::read_to_string(work.join("package-lock.json"))?;
    let npm = || tool(if cfg!(windows) { "npm.cmd" } else { "npm" });
    let installed = work.join("node_modules/.installed-for");
    if fs::read_to_string(&installed).ok().as_ref() != Some(&wanted) {
        run(npm(), work, &["ci", "--omit=dev", "--ignore-scripts"])?;
        fs::write(installed, wanted)?;
    }
    run(npm(), work, &["run", "build"])
}

fn entries(folder: &Path, but: &[&str]) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("reading {}", folder.display()))? {
        let entry = entry?;
        if !but.iter().any(|name| entry.file_name() == *name) {
            paths.push(entry.path());
        }
    }
    Ok(paths)
}

fn copy(source: &Path, into: &Path) -> Result<()> {
    let to = into.join(source.file_name().context("an entry has a name")?);
    if !source.is_dir() {
        return Ok(fs::write(to, fs::read(source)?)?);
    }
    fs::create_dir(&to)?;
    (entries(source, &[])?.iter()).try_for_each(|entry| copy(entry, &to))
}

/// Refuses a version that Vite does not run on.
fn node_version(mut node: Command) -> Result<String> {
    const NEEDED: &str = "Building Jackpeak's page needs Node.js 22.12 or later, or 20.19 or a \
                          later 20, with npm (https://nodejs.org). The finished program does not.";
    let Ok(node) = node.arg("--version").output() else {
        bail!("Node.js was not found. {NEEDED}");
    };
    let version = String::from_utf8_lossy(&node.stdout);
    let version = version.trim().trim_start_matches('v');
    let numbers: Vec<u32> = version.split('.').flat_map(str::parse).collect();
    let suits = matches!(
        numbers[..],
        [20, (19..), ..] | [22, (12..), ..] | [(23..), ..]
    );
    ensure!(suits, "Node.js is {version}. {NEEDED}");
    Ok(version.to_owned())
}

fn run(mut npm: Command, folder: &Path, arguments: &[&str]) -> Result<()> {
    let ran = npm
        .args(arguments)
        .current_dir(folder)
        .output()
        .context("npm, which comes with Node.js, was not found")?;
    ensure!(
        ran.status.success(),
        "`npm {}` failed:\n{}{}",
        arguments.join(" "),
        String::from_utf8_lossy(&ran.stdout),
        String::from_utf8_lossy(&ran.stderr)
    );
    Ok(())
}
