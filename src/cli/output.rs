//! Where a command's result goes: to standard output, or whole into a file.

use crate::app::OnDisk;
use crate::render::export::Export;
use crate::shell::files;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

pub(super) fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// Refuses to write over the very file that was read.
pub(super) fn spare_source(source: Option<&OnDisk>, output: &Path) -> Result<(), String> {
    let source = source.and_then(|file| file.path.canonicalize().ok());
    if source.is_some() && source == output.canonicalize().ok() {
        return Err(format!(
            "writing over {} would lose what only that file holds; choose another name",
            output.display()
        ));
    }
    Ok(())
}

/// A reader that has had enough, as `head` does, is no failure.
pub(super) fn print(fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match fill(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the result: {error}"))
        }
        _ => Ok(()),
    }
}

pub(super) fn write_text(text: &str, path: &Path) -> Result<(), String> {
    write(path, |out| out.write_all(text.as_bytes()))
}

pub(super) fn write_export(mut export: Export, path: &Path) -> Result<(), String> {
    let show = |line: &str| {
        if io::stderr().is_terminal() {
            write!(io::stderr(), "\r{line:4}\r").ok();
        }
    };
    let written = write(path, |out| {
        loop {
            let done = export.write_some(out)?;
            if done >= 1.0 {
                return Ok(());
            }
            show(&format!("{:3.0}%", 100.0 * done));
        }
    });
    show("");
    written
}

pub(super) fn write(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), String> {
    files::write(path, fill).map_err(|error| format!("cannot write {}: {error}", path.display()))
}
