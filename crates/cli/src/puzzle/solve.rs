//! `breadth puzzle solve`.

use std::io::Write;
use std::path::{Path, PathBuf};

use breadth::Limits;
use breadth_draw::{Textbook, Watched, counted, puzzle_film};
use breadth_puzzle::{Answer, Board, Solution, Solver, Strategy, read_boards};
use breadth_shell::{Failure, Result, check_outputs, note};
use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::input::BoardArguments;
use super::show;
use crate::batch::{self, Batch};
use crate::options::{self, Format, Options};
use crate::output::{Out, check_film_name, search_json, write_film, write_json, write_work};

/// Enough for the layers that a recording shows.
const RECORDED_EXPANSIONS: u64 = 200;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    board: BoardArguments,
    /// Takes one board a line, and solves them on every core
    #[arg(long, conflicts_with = "record")]
    each_line: bool,
    /// The threads for --each-line [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The search to run; all but auto prove their answer or give up
    #[arg(long, value_enum, ignore_case = true, default_value_t = Algorithm::Auto)]
    algorithm: Algorithm,
    /// Gives a shortest solution or none, however long that takes
    #[arg(long, conflicts_with = "quick")]
    optimal: bool,
    /// Gives a good solution without trying to prove it shortest
    #[arg(long)]
    quick: bool,
    /// Records the first layers of the search, and the solution
    #[arg(long, value_name = "OUT.gif")]
    record: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Algorithm {
    Auto,
    Bfs,
    Bidirectional,
    Astar,
    Idastar,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    options.refuse_for_judge(arguments.quick, "--quick")?;
    let strategy = match arguments.algorithm {
        Algorithm::Auto if arguments.quick => Strategy::Quick,
        _ if arguments.quick => {
            return Err(Failure::input("--quick chooses its own search, so it does not take --algorithm"));
        }
        Algorithm::Auto if !arguments.optimal && options.format != Format::Judge => Strategy::Auto,
        Algorithm::Auto | Algorithm::Idastar => Strategy::Optimal,
        Algorithm::Bfs => Strategy::Bfs,
        Algorithm::Bidirectional => Strategy::Bidirectional,
        Algorithm::Astar => Strategy::AStar,
    };
    if arguments.each_line {
        return each_line(arguments, strategy, options, out);
    }
    check_film_name(arguments.record.as_deref())?;
    check_outputs(&[arguments.record.as_deref()], &[arguments.board.file()])?;
    let (board, goal) = arguments.board.board_and_goal()?;
    let solution = Solver::new().solve(&board, &goal, strategy, options.limits_with_progress());
    let ending = match (&solution.answer, &arguments.record) {
        (&Answer::Stopped(stop), _) => Err(options.stopped(stop, &solution.stats, advice(strategy))),
        (_, Some(path)) => record(path, [&board, &goal], &solution.answer, strategy),
        (_, None) => Ok(()),
    };
    match (options.format, &solution.answer) {
        (Format::Json, _) => write_json(out, &solution_json(&solution, arguments, strategy, options))?,
        (_, Answer::Stopped(_)) => {}
        (Format::Judge, answer) => write_judge(answer, out)?,
        (Format::Human, Answer::Unsolvable(reason)) => show::unsolvable([&board, &goal], reason, out)?,
        (Format::Human, answer @ Answer::Solved { moves, .. }) => {
            show::solution(&board, moves, &verdict(answer), arguments.board.letters, out)?;
            write_work(out, solution.method, &solution.stats)?;
        }
    }
    ending
}

fn advice(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Quick => "",
        Strategy::Auto | Strategy::Optimal => "--quick for a good solution that is not proven shortest",
        _ => "--algorithm idastar, which finds a shortest solution in at most 60 MB",
    }
}

fn verdict(answer: &Answer) -> String {
    match answer {
        Answer::Solved { moves, shortest: true } => format!("Shortest solution: {}", counted(moves.len(), "move")),
        Answer::Solved { moves, shortest: false } => {
            format!("A solution, not proven shortest: {}", counted(moves.len(), "move"))
        }
        Answer::Unsolvable(_) => "Unsolvable".into(),
        Answer::Stopped(_) => "Stopped".into(),
    }
}

fn write_judge(answer: &Answer, out: &mut Out) -> std::io::Result<()> {
    if let Answer::Solved { moves, .. } = answer { writeln!(out, "{}", moves.len()) } else { writeln!(out, "-1") }
}

fn solution_json(solution: &Solution, arguments: &Arguments, strategy: Strategy, options: &Options) -> Value {
    let (status, keys) = match &solution.answer {
        Answer::Solved { moves, shortest } => (
            "solved",
            json!({"length": moves.len(), "shortest": shortest, "moves": arguments.board.letters.spell(moves)}),
        ),
        Answer::Unsolvable(reason) => ("unsolvable", json!({"reason": reason.to_string()})),
        &Answer::Stopped(stop) => {
            ("stopped", json!({"reason": options.explain(stop, &solution.stats, advice(strategy))}))
        }
    };
    search_json(status, keys, solution.method.name(), &solution.stats)
}

fn record(path: &Path, [board, goal]: [&Board; 2], answer: &Answer, strategy: Strategy) -> Result {
    let textbook = match strategy {
        Strategy::Bidirectional => Textbook::Bidirectional,
        Strategy::AStar => Textbook::AStar,
        _ => Textbook::Bfs,
    };
    let mut watched = Watched::puzzle(board, goal, textbook, Limits::new());
    watched.advance(RECORDED_EXPANSIONS);
    let moves = if let Answer::Solved { moves, .. } = answer { &moves[..] } else { &[] };
    write_film(path, puzzle_film([board, goal], moves, &watched, &verdict(answer)))
}

fn each_line(arguments: &Arguments, strategy: Strategy, options: &Options, out: &mut Out) -> Result {
    let (input, goal, mut lines) = (arguments.board.input()?, arguments.board.goal.read()?, Vec::new());
    let read = read_boards(&input.bytes, arguments.board.size, note, |line, board| lines.push((line, board)));
    read.map_err(|error| input.invalid(error))?;
    if lines.is_empty() {
        return Err(input.invalid("there is no board in the input"));
    }

    let (total, threads) = (lines.len(), options::threads(arguments.threads).min(lines.len()));
    // The pattern databases are shared, but these searches each fill memory of their own.
    let sharers =
        if matches!(strategy, Strategy::Bfs | Strategy::Bidirectional | Strategy::AStar) { threads } else { 1 };
    let (solver, limits) = (Solver::new(), options.limits().memory(options.memory() / sharers));
    let solve = move |(line, board): &(usize, std::result::Result<Board, breadth_puzzle::ReadError>)| {
        let board = board.as_ref().map_err(|error| match error.position() {
            Some(_) => error.to_string(),
            None => format!("line {line}: {error}"),
        })?;
        let goal = goal.board(board.size()).map_err(|error| format!("line {line}: {error}"))?;
        Ok(solver.solve(board, &goal, strategy, limits.clone()))
    };

    let (mut batch, format) = (Batch::default(), options.format);
    if format == Format::Human {
        note(show::meaning(arguments.board.letters));
    }
    batch::in_order(
        (lines, threads),
        solve,
        out,
        |&(line, _), solution: std::result::Result<Solution, String>, out| {
            let solution = match solution {
                Ok(solution) => solution,
                Err(reason) => {
                    if format == Format::Human {
                        writeln!(out, "line {line}: Not a board")?;
                    }
                    return batch.invalid(line, reason, format, out);
                }
            };
            match (format, &solution.answer) {
                (Format::Json, _) => {
                    let mut object = solution_json(&solution, arguments, strategy, options);
                    object["line"] = line.into();
                    write_json(out, &object)?;
                }
                (Format::Judge, Answer::Stopped(_)) => {}
                (Format::Judge, answer) => write_judge(answer, out)?,
                (Format::Human, answer @ Answer::Solved { moves, .. }) => {
                    writeln!(out, "line {line}: {}: {}", verdict(answer), arguments.board.letters.spell(moves))?;
                }
                (Format::Human, Answer::Unsolvable(reason)) => writeln!(out, "line {line}: Unsolvable: {reason}")?,
                (Format::Human, answer) => writeln!(out, "line {line}: {}", verdict(answer))?,
            }
            let Answer::Stopped(stop) = solution.answer else { return Ok(()) };
            batch.stopped(
                format!("line {line}: {}", options.explain(stop, &solution.stats, advice(strategy))),
                format,
                out,
            )
        },
    )?;
    batch.end(total as u64, "lines")
}
