//! Checking and choosing the names of outputs, before anything is written.

use std::path::{Path, PathBuf};

use same_file::Handle;

use super::destination::{Destination, is_pipe_or_device, is_redirection_of, resolved};
use super::draft::draft_for;
use crate::failure::{Failure, Result};
use crate::interrupt;

/// Which of `allowed` the name of `path` ends in.
pub fn extension(path: &Path, allowed: &[&'static str]) -> Result<&'static str> {
    if let Some(own) = path.extension()
        && let Some(found) = allowed.iter().find(|it| own.eq_ignore_ascii_case(it))
    {
        return Ok(found);
    }
    let shown = path.display();
    let choices = allowed.join(" or .");
    Err(Failure::input(format!("{shown} must end in .{choices}")))
}

/// Refuses, before any long work, outputs that cannot be written or would replace an input or each
/// other. The file behind standard input is an input too.
pub fn check_outputs(outputs: &[Option<&Path>], inputs: &[Option<&Path>]) -> Result {
    let mut taken: Vec<PathBuf> = inputs.iter().flatten().map(|path| resolved(path)).collect();
    for &path in outputs.iter().flatten() {
        if path.as_os_str() == "-" {
            return Err(Failure::input(
                "this output needs a file's name, and - is none: standard output is for the answer",
            ));
        }
        if is_redirection_of(path, Handle::stdin) {
            return Err(would_be_lost(path, "is the input"));
        }
        if is_pipe_or_device(path) {
            continue;
        }
        let target = resolved(path);
        if taken.contains(&target) {
            return Err(would_be_lost(path, "is named twice"));
        }
        if Destination::of(path) == Destination::File {
            // The sure way to know that a draft can be made is to make one.
            let _postponed = interrupt::postpone();
            draft_for(&target).map_err(|error| Failure::file("write", path, error))?;
        }
        taken.push(target);
    }
    Ok(())
}

fn would_be_lost(path: &Path, reason: &str) -> Failure {
    let shown = path.display();
    Failure::input(format!(
        "{shown} {reason}, and writing it would lose what it holds"
    ))
}

/// Where unfinished work goes that was meant for `path`: there if that loses nothing, and else to a
/// new name beside it, such as `game.partial.json`.
pub fn place_for_partial(path: &Path) -> PathBuf {
    if !path.is_file() || Destination::of(path) != Destination::File {
        return path.into();
    }
    let ending = match path.extension() {
        Some(extension) => format!(".{}", extension.display()),
        None => String::new(),
    };
    let mut candidate = path.with_extension(format!("partial{ending}"));
    let mut number = 1;
    // Unlike `exists`, this also sees a broken link.
    while candidate.symlink_metadata().is_ok() {
        number += 1;
        candidate = path.with_extension(format!("partial-{number}{ending}"));
    }
    candidate
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn partial_work_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["game.json", "game.partial.json", "game.partial-2.json"] {
            let place = place_for_partial(&folder.path().join("game.json"));
            assert_eq!(place, folder.path().join(name));
            std::fs::write(&place, b"").unwrap();
        }
    }
}
