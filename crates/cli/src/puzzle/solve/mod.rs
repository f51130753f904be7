//! `breadth puzzle solve`.
//!
//! The `flags` choose a strategy, which gives `findings` for one board or for each of a batch
//! (`cases`). `film` records the search.

mod cases;
mod film;
mod findings;
mod flags;

use breadth_puzzle::{Answer, Board, Strategy};
use breadth_shell::{Failure, Result, check_outputs, note};

use super::show;
use crate::options::{Format, Options};
use crate::output::{Out, check_film_name, write_json, write_work};
use findings::Findings;
pub use flags::Arguments;

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let strategy = arguments.strategy(options)?;
    if arguments.is_batch() {
        return cases::run(arguments, strategy, options, out);
    }
    let uses_one_thread = matches!(
        strategy,
        Strategy::Bfs | Strategy::Bidirectional | Strategy::AStar
    );
    if arguments.threads.is_some() && uses_one_thread {
        note("--threads changes nothing for one board with this --algorithm");
    }
    let film_path = arguments.record.as_deref();
    check_film_name(film_path)?;
    let inputs = [arguments.board.file(), arguments.board.goal.file()];
    check_outputs(&[film_path], &inputs)?;

    let (board, goal) = arguments.board.board_and_goal()?;
    let solver = arguments.solver();
    let findings = Findings::in_time(solver, board.clone(), goal.clone(), strategy, options);

    // The film comes first, so that it is written even if nobody reads the output to its end.
    let ending = match (&findings.answer, film_path) {
        (&Answer::Stopped(stop), _) => {
            Err(options.stopped(stop, &findings.stats, findings.advice()))
        }
        (_, Some(path)) => {
            let algorithm = arguments.algorithm();
            film::write(path, &board, &goal, algorithm, &findings, options)
        }
        (_, None) => Ok(()),
    };
    let is_stopped = ending.as_ref().is_err_and(Failure::is_stop);
    match options.format {
        Format::Json => write_json(out, &findings.json(&arguments.board, options))?,
        // A judge is given no number beside an exit code that says there is none.
        Format::Judge if is_stopped => {}
        Format::Judge => findings.write_judge(out)?,
        Format::Human => write_human(&board, &goal, &findings, arguments, out)?,
    }
    ending
}

fn write_human(
    board: &Board,
    goal: &Board,
    findings: &Findings,
    arguments: &Arguments,
    out: &mut Out,
) -> Result {
    match &findings.answer {
        Answer::Solved { moves, .. } => {
            let letters = arguments.board.letters;
            show::solution(board, moves, &findings.verdict(), letters, out)?;
            write_work(out, findings.method, &findings.stats)?;
        }
        Answer::Unsolvable(reason) => show::unsolvable([board, goal], reason, out)?,
        Answer::Stopped(_) => {}
    }
    Ok(())
}
