//! `breadth puzzle solve`.

use std::io::Write;
use std::path::{Path, PathBuf};

use breadth::{Limits, Stats, Stop};
use breadth_draw::{Textbook, Watched, counted, puzzle_film};
use breadth_puzzle::{Answer, Board, Boards, Case, Method, Solution, Solver, Strategy};
use breadth_shell::{Failure, Result, check_outputs, note, write_whole_within};
use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::input::{AnyGoal, BoardArguments};
use super::show;
use crate::batch::{self, Batch, note_once};
use crate::options::{self, Format, Options};
use crate::output::{
    FILM_BYTES, Out, check_film_name, search_json, write_frames, write_json, write_work,
};

/// Enough for the layers that a recording shows.
const RECORDED_EXPANSIONS: u64 = 200;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    board: BoardArguments,
    /// Takes one board a line, and solves them on every core
    #[arg(long, conflicts_with = "record")]
    each_line: bool,
    /// Takes boards of several lines each, after a count or not
    #[arg(long, conflicts_with_all = ["record", "each_line"])]
    cases: bool,
    /// The threads for a batch [default: one for each core]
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

/// What the solver found, or that it had to be given up on.
struct Findings {
    answer: Answer,
    method: Method,
    stats: Stats,
}

impl From<Solution> for Findings {
    fn from(
        Solution {
            answer,
            method,
            stats,
            ..
        }: Solution,
    ) -> Self {
        Self {
            answer,
            method,
            stats,
        }
    }
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    options.refuse_for_judge(arguments.quick, "--quick")?;
    let strategy = match arguments.algorithm {
        Algorithm::Auto if arguments.quick => Strategy::Quick,
        _ if arguments.quick => {
            return Err(Failure::input(
                "--quick chooses its own search, so it does not take --algorithm",
            ));
        }
        Algorithm::Auto if !arguments.optimal && options.format != Format::Judge => Strategy::Auto,
        Algorithm::Auto | Algorithm::Idastar => Strategy::Optimal,
        Algorithm::Bfs => Strategy::Bfs,
        Algorithm::Bidirectional => Strategy::Bidirectional,
        Algorithm::Astar => Strategy::AStar,
    };
    if arguments.each_line || arguments.cases {
        return run_batch(arguments, strategy, options, out);
    }
    if arguments.threads.is_some() {
        note("--threads changes nothing for one board");
    }
    check_film_name(arguments.record.as_deref())?;
    check_outputs(
        &[arguments.record.as_deref()],
        &[arguments.board.file(), arguments.board.goal.file()],
    )?;
    let (board, goal) = arguments.board.board_and_goal()?;
    let solution = solve_in_time([board.clone(), goal.clone()], strategy, options);
    let ending = match (&solution.answer, &arguments.record) {
        (&Answer::Stopped(stop), _) => {
            Err(options.stopped(stop, &solution.stats, advice(strategy)))
        }
        (answer, Some(path)) => record(
            path,
            [board.clone(), goal.clone()],
            answer.clone(),
            strategy,
            options,
        ),
        (_, None) => Ok(()),
    };
    match (options.format, &solution.answer) {
        (Format::Json, _) => {
            write_json(out, &solution_json(&solution, arguments, strategy, options))?
        }
        (_, Answer::Stopped(_)) => {}
        // A judge is given no number beside an exit code that says there is none.
        (Format::Judge, _) if ending.as_ref().is_err_and(Failure::is_stop) => {}
        (Format::Judge, answer) => write_judge(answer, out)?,
        (Format::Human, Answer::Unsolvable(reason)) => {
            show::unsolvable([&board, &goal], reason, out)?
        }
        (Format::Human, answer @ Answer::Solved { moves, .. }) => {
            show::solution(
                &board,
                moves,
                &verdict(answer),
                arguments.board.letters,
                out,
            )?;
            write_work(out, solution.method, &solution.stats)?;
        }
    }
    ending
}

/// A search cannot look at the clock while a table of gigabytes grows, so it is also timed from outside.
fn solve_in_time([board, goal]: [Board; 2], strategy: Strategy, options: &Options) -> Findings {
    let timer = options.timer();
    let limits = options.limits_left();
    let solved = timer.run(move || Solver::new().solve(&board, &goal, strategy, limits));
    let method = match strategy {
        Strategy::Bfs => Method::Bfs,
        Strategy::Bidirectional => Method::Bidirectional,
        Strategy::AStar => Method::AStar,
        Strategy::Quick => Method::Beam,
        _ => Method::IdaStar,
    };
    let given_up = |stop| Findings {
        answer: Answer::Stopped(stop),
        method,
        stats: options.time_so_far(),
    };
    solved.map_or_else(given_up, Findings::from)
}

fn advice(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Quick => "",
        Strategy::Auto | Strategy::Optimal => {
            "--quick for a good solution that is not proven shortest"
        }
        _ => "--algorithm idastar, which finds a shortest solution in at most 60 MB",
    }
}

fn verdict(answer: &Answer) -> String {
    match answer {
        Answer::Solved {
            moves,
            shortest: true,
        } => format!("Shortest solution: {}", counted(moves.len(), "move")),
        Answer::Solved {
            moves,
            shortest: false,
        } => {
            format!(
                "A solution, not proven shortest: {}",
                counted(moves.len(), "move")
            )
        }
        Answer::Unsolvable(_) => "Unsolvable".into(),
        Answer::Stopped(_) => "Stopped".into(),
    }
}

fn write_judge(answer: &Answer, out: &mut Out) -> std::io::Result<()> {
    if let Answer::Solved { moves, .. } = answer {
        writeln!(out, "{}", moves.len())
    } else {
        writeln!(out, "-1")
    }
}

fn solution_json(
    solution: &Findings,
    arguments: &Arguments,
    strategy: Strategy,
    options: &Options,
) -> Value {
    let (status, keys) = match &solution.answer {
        Answer::Solved { moves, shortest } => (
            "solved",
            json!({"length": moves.len(), "shortest": shortest, "moves": arguments.board.letters.spell(moves)}),
        ),
        Answer::Unsolvable(reason) => ("unsolvable", json!({"reason": reason.to_string()})),
        &Answer::Stopped(stop) => (
            "stopped",
            json!({"reason": options.explain(stop, &solution.stats, advice(strategy))}),
        ),
    };
    search_json(status, keys, solution.method.name(), &solution.stats)
}

fn record(
    path: &Path,
    [board, goal]: [Board; 2],
    answer: Answer,
    strategy: Strategy,
    options: &Options,
) -> Result {
    if options.memory() < FILM_BYTES {
        return Err(options.stopped(Stop::Memory, &Stats::default(), "leaving out --record"));
    }
    let textbook = match strategy {
        Strategy::Bidirectional => Textbook::Bidirectional,
        Strategy::AStar => Textbook::AStar,
        _ => Textbook::Bfs,
    };
    let shown = path.to_owned();
    let limits = Limits::new().memory(options.memory() - FILM_BYTES);
    write_whole_within(path, options.watchdog(), move |file| {
        let mut watched = Watched::puzzle(&board, &goal, textbook, limits);
        watched.advance(RECORDED_EXPANSIONS);
        let moves = if let Answer::Solved { moves, .. } = &answer {
            &moves[..]
        } else {
            &[]
        };
        write_frames(
            &shown,
            puzzle_film([&board, &goal], moves, &watched, &verdict(&answer)),
            None,
            file,
        )
    })
}

fn run_batch(
    arguments: &Arguments,
    strategy: Strategy,
    options: &Options,
    out: &mut Out,
) -> Result {
    let goal = arguments.board.goal.read()?;
    let stream = arguments.board.stream()?;
    let failure_of = stream.failures();
    let read = if arguments.cases {
        Boards::cases
    } else {
        Boards::each_line
    };
    let cases = read(stream.reader, arguments.board.size, note_once)
        .with_goals(matches!(goal, AnyGoal::Next));
    let cases = cases.map(move |case| case.map_err(&failure_of));

    let threads = options::threads(arguments.threads);
    // The pattern databases are shared, but these searches each fill memory of their own.
    let keeps_states = matches!(
        strategy,
        Strategy::Bfs | Strategy::Bidirectional | Strategy::AStar | Strategy::Quick
    );
    let limits = options
        .limits()
        .memory(options.memory() / if keeps_states { threads } else { 1 });
    let solver = Solver::new();
    let solve = move |Case {
                          line,
                          board,
                          goal: own_goal,
                          ..
                      }| {
        let board =
            board.map_err(|error| batch::reason_on_line(line, error.position().is_some(), error));
        let solution = board.and_then(|board| {
            let goal = own_goal.map_or_else(|| goal.board(board.size()), Ok);
            let goal = goal.map_err(|error| format!("line {line}: {error}"))?;
            Ok(Findings::from(solver.solve(
                &board,
                &goal,
                strategy,
                limits.clone(),
            )))
        });
        (line, solution)
    };

    let format = options.format;
    if format == Format::Human {
        note(show::meaning(arguments.board.letters));
    }
    let mut batch = Batch::default();
    batch::in_order(cases, threads, solve, out, |(line, solution), out| {
        let solution = match solution {
            Ok(solution) => solution,
            Err(reason) => {
                if format == Format::Human {
                    writeln!(out, "line {line}: Not a board")?;
                }
                return batch.invalid(line, &reason, format, out);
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
                writeln!(
                    out,
                    "line {line}: {}: {}",
                    verdict(answer),
                    arguments.board.letters.spell(moves)
                )?;
            }
            (Format::Human, Answer::Unsolvable(reason)) => {
                writeln!(out, "line {line}: Unsolvable: {reason}")?
            }
            (Format::Human, answer) => writeln!(out, "line {line}: {}", verdict(answer))?,
        }
        let Answer::Stopped(stop) = solution.answer else {
            batch.answered();
            return Ok(());
        };
        let reason = options.explain(stop, &solution.stats, advice(strategy));
        batch.stopped(&format!("line {line}: {reason}"), format, out)
    })?;
    if batch.total() == 0 {
        return Err(Failure::input("there is no board in the input"));
    }
    batch.end(if arguments.cases { "cases" } else { "lines" })
}
