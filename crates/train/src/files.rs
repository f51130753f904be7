//! The files of a run. An unfinished run replaces nothing that is better than what it has.

use std::path::{Path, PathBuf};

use breadth_brick::Network;
use breadth_shell::{
    Failure, Input, Result, check_outputs, extension, note, place_for_partial, write_bytes,
};

use crate::arguments::Arguments;
use crate::curve;
use crate::evaluation::Evaluation;

const MAX_WEIGHTS_BYTES: usize = 64 << 20;

/// Refuses, before any training, outputs that could not be written.
pub fn check_names(arguments: &Arguments) -> Result {
    let mut curves = Vec::new();
    for path in &arguments.curve {
        extension(path, &curve::EXTENSIONS)?;
        curves.push(Some(path.as_path()));
    }
    let mut outputs = vec![Some(arguments.out.as_path())];
    outputs.extend(&curves);
    check_outputs(&outputs, &[])?;
    // The weights may go where they came from, but a curve may not.
    check_outputs(&curves, &[arguments.resume.as_deref()])
}

/// Where the best weights are kept during the run.
///
/// Weights that go on from `--out` in the same setting are never worse than it, so they may replace
/// it at any time. Any others replace it only when the run is finished.
pub fn checkpoint_path(arguments: &Arguments, keeps_setting: bool) -> PathBuf {
    let out = &arguments.out;
    if let Some(resume) = &arguments.resume
        && resume.canonicalize().ok() == out.canonicalize().ok()
    {
        if keeps_setting {
            return out.clone();
        }
        return place_for_partial(out);
    }
    let checkpoint = place_for_partial(out);
    if checkpoint != *out {
        let out = out.display();
        note(format!(
            "{out} will be replaced at the end. To continue from it instead, add --resume {out}"
        ));
    }
    checkpoint
}

pub fn read_weights(path: &Path) -> Result<Network> {
    let input = Input::read(Some(path), MAX_WEIGHTS_BYTES, "weights")?;
    Network::read(&input.bytes).map_err(|error| input.invalid(error))
}

/// At the end of a finished run, moves the best weights from the checkpoint to `out`.
pub fn replace_weights(out: &Path, checkpoint: &Path, best: &Network) -> Result {
    if checkpoint == out {
        return Ok(());
    }
    write_bytes(out, &best.to_bytes())?;
    std::fs::remove_file(checkpoint).map_err(|error| Failure::file("remove", checkpoint, error))
}

pub fn write_curves(paths: &[PathBuf], curve: &[Evaluation], is_finished: bool) -> Result {
    for path in paths {
        if is_finished {
            curve::write(path, curve)?;
        } else {
            curve::write(&place_for_partial(path), curve)?;
        }
    }
    Ok(())
}
