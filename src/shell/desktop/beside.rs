//! Reads the image files that a scene names. A scene may come from anybody, and what it reads
//! travels on in screenshots and links, so it gets nothing from outside its own folder.

use crate::formats::images::Within;
use crate::keys::limits;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

/// The bytes of the file that the scene at `scene` calls `named`, or why it gets none.
pub fn read_beside(scene: &Path, named: &str, within: Within) -> Result<Vec<u8>, String> {
    // A scene that was typed on Windows means the same here.
    let named = PathBuf::from(named.trim().replace('\\', "/"));
    if matches!(
        named.components().next(),
        Some(Component::Prefix(_) | Component::RootDir)
    ) {
        return Err("its path must start from the scene's folder".into());
    }
    let scene = std::path::absolute(scene).map_err(|error| error.to_string())?;
    let mut folders: Vec<PathBuf> = scene.parent().into_iter().map(Path::to_owned).collect();
    if within == Within::SceneOrWorkingFolder {
        folders.extend(std::env::current_dir());
    }
    // Their real paths, with every link and every `..` followed.
    let folders: Vec<PathBuf> = folders.iter().flat_map(fs::canonicalize).collect();
    for folder in &folders {
        if let Ok(path) = fs::canonicalize(folder.join(&named))
            && folders.iter().any(|allowed| path.starts_with(allowed))
        {
            return read_image(&path);
        }
    }
    // The same words whether or not there is such a file elsewhere.
    Err(match within {
        Within::SceneFolder => "there is no such file inside the scene's folder".into(),
        Within::SceneOrWorkingFolder => {
            "there is no such file inside the map's folder or the working folder".into()
        }
    })
}

fn read_image(path: &Path) -> Result<Vec<u8>, String> {
    let failed = |error: std::io::Error| format!("it cannot be read ({error})");
    let metadata = fs::metadata(path).map_err(failed)?;
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err("it is not an ordinary file".into());
    }
    let most = limits::IMAGE_BYTES as u64;
    if metadata.len() > most {
        return Err(format!("its file is past the limit of {} MB", most >> 20));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most).read_to_end(&mut bytes))
        .map_err(failed)?;
    Ok(bytes)
}
