//! Clocks, memory readings and means.

use std::error::Error;
use std::time::Instant;

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// The result of `job` and the seconds that it took.
pub fn timed<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = job();
    (result, start.elapsed().as_secs_f64())
}

/// The least seconds of each job. The jobs take turns, so that a busy moment of the machine does
/// not favour one.
pub fn fastest_of(rounds: usize, jobs: usize, mut job: impl FnMut(usize)) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; jobs];
    for _ in 0..rounds {
        for (index, best) in best.iter_mut().enumerate() {
            *best = best.min(timed(|| job(index)).1);
        }
    }
    best
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

pub fn peak_bytes() -> Result<f64> {
    peak_bytes_of("self")
}

/// The most memory that a process has had resident. Linux only.
pub fn peak_bytes_of(process: &str) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
    Ok(kilobytes
        .ok_or("the process has no VmHWM")?
        .parse::<f64>()?
        * 1024.0)
}
