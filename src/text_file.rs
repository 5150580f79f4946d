//! Opens a text file that is about to be added to. Only UTF-8 is written, so a file that an editor
//! saved in another encoding is first saved whole as UTF-8.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::Path;

use file_id::get_file_id;

use crate::file_lock;
use crate::input::{Lines, decoded};

/// Opens or creates the file, and waits for its lock. The file is then in UTF-8.
///
/// A converted copy takes the file's place only if `accept` passes it.
pub fn open_locked(path: &Path, accept: impl Fn(&File) -> io::Result<()>) -> io::Result<File> {
    loop {
        let id = get_file_id(path).ok();
        // Not append-only, since Windows neither locks nor truncates such a handle.
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file_lock::wait_for(&file);
        // It is new, or whoever had the lock has put another file in its place.
        if get_file_id(path).ok() != id {
            continue;
        }
        if first_bytes(rewound(&file)?)? == first_bytes(decoded(rewound(&file)?))? {
            return Ok(file);
        }
        convert(&file, path, &accept)?;
    }
}

fn rewound(mut file: &File) -> io::Result<&File> {
    file.rewind()?;
    Ok(file)
}

/// If the decoder leaves these as they are, it leaves the whole file so.
fn first_bytes(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(4).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A crash leaves the old file or the new one, never a part.
fn convert(file: &File, path: &Path, accept: impl Fn(&File) -> io::Result<()>) -> io::Result<()> {
    // A file that is a link to somewhere else stays one.
    let path = fs::canonicalize(path)?;
    // Only the holder of the lock uses this name, so anything there was left by a crash.
    let copy_path = path.with_added_extension("parlor-utf8");
    let _ = fs::remove_file(&copy_path);
    let replaced = write_copy(file, &copy_path).and_then(|copy| {
        refuse_undecoded(&copy)?;
        accept(&copy)?;
        copy.sync_all()?;
        fs::rename(&copy_path, &path)
    });
    if replaced.is_err() {
        let _ = fs::remove_file(&copy_path);
    } else if let Some(folder) = path.parent() {
        // Not every system can sync a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    replaced
}

fn write_copy(file: &File, copy_path: &Path) -> io::Result<File> {
    let metadata = file.metadata()?;
    let mut copy = File::create_new(copy_path).map_err(|error| {
        io::Error::new(error.kind(), format!("no UTF-8 copy can be made in its folder: {error}"))
    })?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Any member may keep the group, but only root may keep another user as the owner.
        let _ = fchown(&copy, None, Some(metadata.gid()));
        let _ = fchown(&copy, Some(metadata.uid()), None);
    }
    copy.set_permissions(metadata.permissions())?;
    io::copy(&mut decoded(rewound(file)?), &mut copy)?;
    Ok(copy)
}

/// The decoder writes U+FFFD for what it cannot read, and saving that would lose the bytes.
fn refuse_undecoded(copy: &File) -> io::Result<()> {
    for (number, line) in (1..).zip(Lines::new(BufReader::new(rewound(copy)?))) {
        if line?.contains(char::REPLACEMENT_CHARACTER) {
            let cause =
                format!("line {number} has a damaged character, so it cannot be saved as UTF-8");
            return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::{SeekFrom, Write};
    use std::path::PathBuf;

    use proptest::prelude::{prop_assert_eq, proptest};
    use tempfile::TempDir;

    use super::*;
    use crate::testing::with_byte_order_marks;

    fn file_of(bytes: &[u8]) -> (TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("hands.txt");
        fs::write(&path, bytes).unwrap();
        (folder, path)
    }

    fn add(path: &Path, text: &str) -> io::Result<()> {
        let mut file = open_locked(path, |_| Ok(()))?;
        file.seek(SeekFrom::End(0))?;
        file.write_all(text.as_bytes())
    }

    fn count_files(folder: &TempDir) -> usize {
        folder.path().read_dir().unwrap().count()
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(20))]

        #[test]
        fn text_in_any_encoding_is_kept_exactly_as_utf_8(text in "[a-c\r\n é歩🂡]{0,9000}") {
            for bytes in with_byte_order_marks(&text) {
                let (folder, path) = file_of(&bytes);
                add(&path, "花").unwrap();
                prop_assert_eq!(fs::read_to_string(&path).unwrap(), format!("{text}花"));
                prop_assert_eq!(count_files(&folder), 1);
            }
        }
    }

    #[test]
    fn a_file_with_a_byte_order_mark_and_nothing_else_is_empty() {
        for bytes in with_byte_order_marks("") {
            let (_folder, path) = file_of(&bytes);
            add(&path, "a").unwrap();
            assert_eq!(fs::read(&path).unwrap(), b"a");
        }
    }

    #[test]
    fn a_file_that_cannot_be_decoded_is_refused_and_left_as_it_is() {
        let half_a_pair = b"\xff\xfea\0\n\0\x3c\xd8b\0";
        let half_a_unit = b"\xfe\xff\0a\0\n\0";
        for bytes in [&half_a_pair[..], half_a_unit, b"\xef\xbb\xbfa\nZo\xeb\n"] {
            let (folder, path) = file_of(bytes);
            let error = add(&path, "more").unwrap_err();
            assert!(error.to_string().starts_with("line 2 has a damaged character"), "{error}");
            assert_eq!((fs::read(&path).unwrap(), count_files(&folder)), (bytes.to_vec(), 1));
        }
    }

    #[test]
    fn the_file_is_untouched_until_its_copy_is_whole_and_a_copy_left_by_a_crash_is_replaced() {
        let [_, bytes, _] = with_byte_order_marks("one\n");
        let (folder, path) = file_of(&bytes);
        let crash = |_: &File| -> io::Result<()> { panic!("a crash before the rename") };
        assert!(std::panic::catch_unwind(|| open_locked(&path, crash)).is_err());
        assert_eq!((fs::read(&path).unwrap(), count_files(&folder)), (bytes, 2));
        add(&path, "two\n").unwrap();
        assert_eq!((fs::read(&path).unwrap(), count_files(&folder)), (b"one\ntwo\n".to_vec(), 1));
    }

    #[cfg(unix)]
    #[test]
    fn a_link_and_a_mode_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let [_, bytes, _] = with_byte_order_marks("one\n");
        let (folder, path) = file_of(&bytes);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        let link = folder.path().join("link.txt");
        symlink("hands.txt", &link).unwrap();
        add(&link, "two\n").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&path).unwrap(), "one\ntwo\n");
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn writers_who_waited_during_a_conversion_add_to_the_new_file() {
        let [_, bytes, _] = with_byte_order_marks(&"old\n".repeat(20_000));
        let (_folder, path) = file_of(&bytes);
        let start = std::sync::Barrier::new(8);
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    start.wait();
                    add(&path, "new\n").unwrap();
                });
            }
        });
        assert!(fs::read_to_string(&path).unwrap() == "old\n".repeat(20_000) + &"new\n".repeat(8));
    }
}
