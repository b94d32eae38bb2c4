//! Times `sightline test` as a teacher runs it. It needs Python and Node.js.
//!
//! `cargo bench --bench workshop`

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// The median and the worst of three runs.
fn time(name: &str, files: &[PathBuf]) {
    let run = |_| {
        let start = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_sightline"));
        let output = command.args(["test", "--csv"]).args(files).output();
        let table = String::from_utf8(output.unwrap().stdout).unwrap();
        assert_eq!(table.lines().count(), 1 + files.len());
        start.elapsed().as_secs_f64()
    };
    let mut seconds = [(); 3].map(run);
    seconds.sort_by(f64::total_cmp);
    println!("{name:<44}{:6.2} s, at worst {:.2}", seconds[1], seconds[2]);
}

fn main() {
    let solutions = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/solutions");
    let mut right: Vec<PathBuf> = solutions
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    right.sort();
    for file in &right {
        time(
            &file.file_name().unwrap().to_string_lossy(),
            std::slice::from_ref(file),
        );
    }

    // Four other functions call this one, so five stages are stuck.
    let folder = tempfile::tempdir().unwrap();
    let endless = folder.path().join("endless.py");
    let plain = std::fs::read_to_string(solutions.join("plain.py")).unwrap();
    std::fs::write(
        &endless,
        plain + "def direction(angle):\n    while True: pass\n",
    )
    .unwrap();
    time(
        "an endless loop in direction",
        std::slice::from_ref(&endless),
    );

    for count in [30, 300] {
        let pupil = |number: usize| {
            if number.is_multiple_of(10) {
                endless.clone()
            } else {
                right[number % right.len()].clone()
            }
        };
        time(
            &format!("a class of {count}, every tenth like that"),
            &Vec::from_iter((0..count).map(pupil)),
        );
    }
}
