//! Histories in folders and archives.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::sites::{GG, STARS};
use crate::poker::history::{bytes_in, hands_in};

fn pack(path: &Path, entries: &[(&str, &str)]) {
    let mut archive = ZipWriter::new(File::create(path).unwrap());
    for (name, text) in entries {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap();
}

/// Each hand's file and number, or the error.
fn found_in(folder: &Path) -> Vec<String> {
    let told = hands_in(&[folder.to_owned()]).map(|it| {
        it.map_or_else(|error| error.to_string(), |it| format!("{} {}", it.file, it.number))
    });
    told.map(|line| line[folder.as_os_str().len() + 1..].replace('\\', "/")).collect()
}

#[test]
fn a_folder_is_read_with_its_subfolders_and_archives_and_nothing_is_unpacked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    fs::create_dir(path.join("b")).unwrap();
    fs::write(path.join("b/Stars.TXT"), STARS.split("\n\n").next().unwrap()).unwrap();
    for passed_over in ["._a.txt", "notes.md"] {
        fs::write(path.join(passed_over), "\0").unwrap();
    }
    pack(&path.join("a.zip"), &[("../gg.txt", GG), ("__MACOSX/._gg.txt", "\0"), ("in.zip", "")]);
    assert_eq!(
        found_in(path),
        [
            "a.zip/../gg.txt 9000000002",
            "a.zip/../gg.txt 9000000001",
            "a.zip/in.zip: an archive inside another is not read; take it out first",
            "b/Stars.TXT 900000000001",
        ]
    );
    assert_eq!(path.read_dir().unwrap().count(), 4);
    assert_eq!(bytes_in(&[path.join("a.zip")]), GG.len() as u64 + 1);
}

#[test]
fn an_archive_is_held_to_the_limit_and_to_the_size_that_it_gives() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.zip");
    for (size, cause) in [(10u32, "gg.txt: "), (200_000_000, "100 MB"), (3_000_000_000, "2000 MB")]
    {
        pack(&path, &[("gg.txt", GG)]);
        let mut bytes = fs::read(&path).unwrap();
        let directory = bytes.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
        bytes[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        fs::write(&path, bytes).unwrap();
        let found = found_in(folder.path());
        assert!(found.len() == 1 && found[0].contains(cause), "{found:?}");
    }
}
