//! `breadth maze solve`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use breadth::{Limits, Stats, Stop};
use breadth_maze::{Algorithm, Answer, Case, Cases, Maze, Method, Route};
use breadth_shell::{Failure, Input, Result, Stream};
use clap::Args;
use serde_json::json;

use super::answer::{Report, route_of, write_judge};
use super::files::Files;
use super::question::{Asking, EXPECTED, Question, QuestionArguments, check_room_to_read};
use super::terminal;
use crate::batch::{self, Batch};
use crate::options::{Format, Options};
use crate::output::{BOLD, Out, WithKey, search_json, write_json, write_work};

#[derive(Args)]
pub struct Arguments {
    /// The maze, in any form; - or nothing for standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    question: QuestionArguments,
    /// If no goal can be reached, shows the way to the cell nearest to one
    #[arg(long)]
    closest: bool,
    /// Takes several mazes, after a count or not, each with its own header
    #[arg(long, conflicts_with_all = ["picture", "record", "distances"])]
    cases: bool,
    #[command(flatten)]
    files: Files,
}

/// What the searches for one question found.
struct Findings {
    answer: Answer,
    /// Only if it was asked for and there is no route.
    closest: Option<Answer>,
    method: Method,
    stats: Stats,
}

impl Findings {
    fn of(question: &Question, wants_closest: bool, limits: Limits) -> Self {
        let grid = question.grid();
        let [starts, goals] = question.ends();
        let solution = breadth_maze::solve(
            grid,
            starts,
            goals,
            question.moves,
            question.algorithm,
            limits.clone(),
        );
        let closest = (wants_closest && solution.answer == Answer::Unreachable).then(|| {
            breadth_maze::closest(
                grid,
                starts,
                goals,
                question.moves,
                limits.left_after(&solution.stats),
            )
        });
        Self {
            answer: solution.answer,
            closest,
            method: solution.method,
            stats: solution.stats,
        }
    }

    fn stop(&self) -> Option<Stop> {
        match (&self.answer, &self.closest) {
            (&Answer::Stopped(stop), _) | (_, &Some(Answer::Stopped(stop))) => Some(stop),
            _ => None,
        }
    }

    fn failure(&self, question: &Question, options: &Options) -> Option<Failure> {
        let advice = if question.algorithm == Algorithm::Auto {
            ""
        } else {
            "--algorithm auto"
        };
        self.stop()
            .map(|stop| options.stopped(stop, &self.stats, advice))
    }

    fn closest_route(&self) -> Option<&Route> {
        self.closest.as_ref().and_then(route_of)
    }
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let asking = arguments.question.asking(options.format != Format::Judge)?;
    options.refuse_for_judge(asking.algorithm == Algorithm::Dfs, "--algorithm dfs")?;
    options.refuse_for_judge(arguments.closest, "--closest")?;
    if arguments.cases {
        return run_cases(arguments, &asking, options, out);
    }
    arguments.files.check(arguments.file.as_deref())?;
    let input = Input::read(arguments.file.as_deref(), Maze::MAX_BYTES, EXPECTED)?;
    let question = match read(input, asking, options) {
        Ok(question) => Arc::new(question),
        Err(failure) if failure.is_stop() && options.format == Format::Json => {
            let keys =
                json!({"reason": failure.message(), "start": null, "goal": null, "ends": null});
            write_json(
                out,
                &search_json("stopped", keys, "none", &options.time_so_far()),
            )?;
            return Err(failure);
        }
        Err(failure) => return Err(failure),
    };

    let search = {
        let question = Arc::clone(&question);
        let wants_closest = arguments.closest;
        let limits = options.limits_left();
        move || Findings::of(&question, wants_closest, limits)
    };
    let findings = options.timer().run(search).unwrap_or_else(|stop| Findings {
        answer: Answer::Stopped(stop),
        closest: None,
        method: Method::Bfs,
        stats: options.time_so_far(),
    });
    // Files come first, so that they are written even if nobody reads the output to its end.
    let ending = match findings.failure(&question, options) {
        Some(failure) => Err(failure),
        None => arguments.files.write(
            &question,
            route_of(&findings.answer),
            findings.closest_route(),
            options,
        ),
    };
    // A judge is given no number beside an exit code that says there is none.
    let is_stopped = ending.as_ref().is_err_and(Failure::is_stop);
    if !(is_stopped && options.format == Format::Judge) {
        write_answer(&question, &findings, None, options, out)?;
    }
    ending
}

fn read(input: Input, asking: Asking, options: &Options) -> Result<Question> {
    let watchdog = options.watchdog();
    check_room_to_read(&input, options)?;
    // Text is the input itself, which the memory limit leaves aside.
    let watchdog = if Maze::memory_to_read(&input.bytes) > 0 {
        watchdog
    } else {
        options.timer()
    };
    let question = watchdog.run(move || Question::read(input, &asking));
    question.unwrap_or_else(|stop| Err(options.stopped(stop, &options.time_so_far(), "")))
}

fn run_cases(arguments: &Arguments, asking: &Asking, options: &Options, out: &mut Out) -> Result {
    let stream = Stream::open(arguments.file.as_deref(), "mazes, each with its own header")?;
    let failure_of = stream.failures();
    let cases = Cases::new(stream.reader, asking.reading.clone())
        .map(move |case| case.map_err(&failure_of));
    let format = options.format;
    let mut batch = Batch::default();
    batch::one_by_one(cases, 1, out, |Case { line, maze, .. }, out| {
        let maze =
            maze.map_err(|error| batch::reason_on_line(line, error.position().is_some(), error));
        let about = |maze| {
            Question::about(maze, asking, batch::note_once)
                .map_err(|why| format!("line {line}: {why}"))
        };
        let question = match maze.and_then(about) {
            Ok(question) => question,
            Err(reason) => {
                if format == Format::Human {
                    writeln!(out, "line {line}: Not a maze with two ends")?;
                }
                return batch.invalid(line, &reason, format, out);
            }
        };
        let findings = Findings::of(&question, arguments.closest, options.limits());
        write_answer(&question, &findings, Some(line), options, out)?;
        match findings.failure(&question, options) {
            Some(failure) => {
                batch.stopped(&format!("line {line}: {}", failure.message()), format, out)
            }
            None => {
                batch.answered();
                Ok(())
            }
        }
    })?;
    if batch.total() == 0 {
        return Err(Failure::input("there is no maze in the input"));
    }
    batch.end("cases")
}

/// `line` is that of a case in a batch.
fn write_answer(
    question: &Question,
    findings: &Findings,
    line: Option<usize>,
    options: &Options,
    out: &mut Out,
) -> Result {
    let route = route_of(&findings.answer);
    let is_stopped = matches!(findings.answer, Answer::Stopped(_));
    match (options.format, line) {
        (Format::Json, _) => {
            let failure = findings.failure(question, options).filter(|_| is_stopped);
            let report = Report {
                answer: &findings.answer,
                reason: failure
                    .as_ref()
                    .map_or(question.why_unreachable(), Failure::message),
                asked: question.ends().map(|cells| cells[0]),
                rule: question.ends.rule,
                origin: question.origin,
                method: findings.method,
                stats: findings.stats,
            };
            let mut object = report.json();
            if let Some(line) = line {
                object["line"] = line.into();
            }
            let key = if route.is_some() { "path" } else { "closest" };
            let path = route
                .or(findings.closest_route())
                .map(|route| question.origin.path(route));
            write_json(out, &WithKey(&object, key, path))?;
        }
        (Format::Human, Some(line)) if is_stopped => writeln!(out, "line {line}: Stopped")?,
        _ if is_stopped => {}
        (Format::Judge, _) => write_judge(route.map(Route::length), question.moves, out)?,
        (Format::Human, Some(line)) => {
            write!(out, "line {line}: ")?;
            write_verdict(question, findings, out)?;
        }
        (Format::Human, None) => write_human(question, findings, out)?,
    }
    Ok(())
}

fn write_verdict(question: &Question, findings: &Findings, out: &mut Out) -> Result {
    let shown = |cell| question.origin.shown(cell);
    match route_of(&findings.answer) {
        Some(route) => {
            let kind = if route.is_proven_shortest() {
                "Shortest route"
            } else {
                "A route, not proven shortest"
            };
            let length = question.length_of(route);
            writeln!(
                out,
                "{BOLD}{kind}: {length}{BOLD:#}, from {} to {}.",
                shown(route.start()),
                shown(route.end())
            )?;
        }
        None => {
            let between = match question.ends() {
                [&[start], &[goal]] => format!(", from {} to {}", shown(start), shown(goal)),
                _ => String::new(),
            };
            writeln!(
                out,
                "{BOLD}No route:{BOLD:#} {}{between}.",
                question.why_unreachable()
            )?;
        }
    }
    if let Some(route) = findings.closest_route() {
        let length = question.length_of(route);
        writeln!(
            out,
            "The closest cell is {}: {length} from {}.",
            shown(route.end()),
            shown(route.start())
        )?;
    }
    Ok(())
}

fn write_human(question: &Question, findings: &Findings, out: &mut Out) -> Result {
    let grid = question.grid();
    let route = route_of(&findings.answer).or(findings.closest_route());
    let is_drawn = terminal::draw(grid, route, question.ends(), out)?;
    write_verdict(question, findings, out)?;
    let form = question.maze.form();
    writeln!(
        out,
        "The maze is {}×{} ({form}); its ends are {}.",
        grid.rows(),
        grid.cols(),
        question.ends.rule
    )?;
    if !is_drawn {
        writeln!(
            out,
            "It is too large to draw here; --picture OUT.png shows it."
        )?;
    }
    Ok(write_work(out, findings.method, &findings.stats)?)
}
