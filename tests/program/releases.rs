//! The workflows and the packing of a release, which run for real only on GitHub.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, process::Command};

use super::*;

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The lines of one job of a workflow.
fn job(workflow: &str, name: &str) -> Vec<String> {
    let (text, heading) = (read(workflow), format!("  {name}:"));
    let lines = text.lines().skip_while(|line| *line != heading).skip(1);
    let lines = lines.take_while(|line| line.starts_with("    "));
    lines.map(|line| line.trim().to_owned()).collect()
}

#[test]
fn nothing_is_published_until_the_tests_have_passed() {
    for (workflow, last) in [("pages", "publish"), ("release", "release")] {
        let workflow = format!(".github/workflows/{workflow}.yml");
        let last = job(&workflow, last);
        let waits = |line: &String| line.starts_with("needs:") && line.contains("test");
        assert!(last.iter().any(waits), "{workflow}: {last:?}");
        assert!(!last.iter().any(|line| line.starts_with("if:")));
        assert_eq!(
            job(&workflow, "test"),
            ["uses: ./.github/workflows/test.yml"]
        );
    }
    let test = job(".github/workflows/test.yml", "test");
    assert!(test.contains(&"- run: scripts/test".to_owned()));
}

#[test]
fn no_workflow_rests_on_what_github_is_retiring() {
    // The first version of each action that does not run on Node 20.
    let oldest = [
        ("actions/checkout", 5),
        ("actions/deploy-pages", 5),
        ("actions/download-artifact", 7),
        ("actions/setup-node", 5),
        ("actions/upload-artifact", 6),
        ("actions/upload-pages-artifact", 5),
        ("mamba-org/setup-micromamba", 3),
    ];
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(".github/workflows");
    for file in fs::read_dir(folder).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for word in text.split_whitespace() {
            if let Some((action, version)) = word.split_once("@v") {
                let known = oldest.iter().find(|(name, _)| *name == action);
                let is_current = |(_, least): &(_, u32)| version.parse::<u32>().unwrap() >= *least;
                assert!(known.is_some_and(is_current), "{word}");
            }
            // GitHub retires each numbered image in its turn.
            let systems = ["ubuntu-", "macos-", "windows-"];
            let is_image = systems.iter().any(|system| word.starts_with(system));
            assert!(!is_image || word.contains("-latest"), "{word}");
        }
    }
}

/// Runs `scripts/pack program` for a system, with stand-ins for Rust's tools. The program that
/// they build names `needs`, and on Windows also the C runtime, unless that is linked in.
fn pack(system: &str, needs: &str) -> (i32, String) {
    let root = tempfile::tempdir().unwrap();
    let cargo = r#"
        [ "$1" != pkgid ] || exec echo jackpeak@1.0.0
        case $SYSTEM,$RUSTFLAGS in *+crt-static*) ;; *windows*) NEEDS=VCRUNTIME140.dll ;; esac
        mkdir -p target/release && cd target/release
        echo ": $NEEDS" | tee jackpeak >jackpeak.exe && chmod +x *"#;
    fs::create_dir(root.path().join("scripts")).unwrap();
    for (path, text) in [
        ("scripts/pack", &*read("scripts/pack")),
        ("cargo", cargo),
        ("rustc", "echo $SYSTEM"),
        ("README.md", ""),
        ("LICENSE", ""),
    ] {
        // Written by a child: a file that any thread here had open for writing could not be run.
        let (path, mut write) = (root.path().join(path), Command::new("sh"));
        write.args(["-c", r#"printf %s "$1" >"$2""#, "sh", text]);
        assert_eq!(outcome(write.arg(&path)).0, 0);
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", root.path().display(), env!("PATH"));
    let mut pack = Command::new("bash");
    pack.args(["-c", "scripts/pack program && tar -xzOf target/packed/*"]);
    pack.env_clear().env("TAG", "v1.0.0").current_dir(&root);
    outcome(pack.envs([("PATH", &*path), ("SYSTEM", system), ("NEEDS", needs)]))
}

#[test]
fn the_windows_program_carries_its_c_runtime() {
    let (status, packed) = pack("x86_64-pc-windows-msvc", "KERNEL32.dll");
    assert!(status == 0 && packed.contains("KERNEL32.dll"), "{packed}");
    assert_eq!(pack("x86_64-pc-windows-msvc", "vcruntime140.dll").0, 1);
}

#[test]
fn the_linux_program_runs_on_the_oldest_system_that_the_docs_name() {
    let linux = "x86_64-unknown-linux-gnu";
    assert_eq!(pack(linux, "GLIBC_2.9 GLIBC_2.34").0, 0);
    assert_eq!(pack(linux, "GLIBC_2.9 GLIBC_2.39").0, 1);
    assert!(read("docs/hosting.md").contains("glibc 2.34"));
}
