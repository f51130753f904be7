//! `--each-line` and `--cases`: many boards, solved on several threads and printed in order.

use std::io::{self, Write};

use breadth::Limits;
use breadth_puzzle::{Answer, Board, Boards, Case, Strategy};
use breadth_shell::{Failure, Result, note};

use super::findings::Findings;
use super::flags::Arguments;
use crate::batch::{self, Batch, note_once};
use crate::options::{self, Format, Options};
use crate::output::{Out, write_json};
use crate::puzzle::input::{AnyGoal, BoardArguments};
use crate::puzzle::show;

pub fn run(arguments: &Arguments, strategy: Strategy, options: &Options, out: &mut Out) -> Result {
    let goal = arguments.board.goal.read()?;
    let stream = arguments.board.stream()?;
    let failure_of = stream.failures();
    let cases = if arguments.cases {
        Boards::cases(stream.reader, arguments.board.size, note_once)
    } else {
        Boards::each_line(stream.reader, arguments.board.size, note_once)
    };
    let cases = cases.with_goals(matches!(goal, AnyGoal::Next));
    let cases = cases.map(move |case| case.map_err(&failure_of));

    let threads = options::threads(arguments.threads);
    let limits = limits_for_each(strategy, threads, options);
    let solver = arguments.solver();
    let solve = move |case: Case| {
        let line = case.line;
        let findings = board_and_goal(case, &goal)
            .map(|(board, goal)| Findings::of(&solver, &board, &goal, strategy, limits.clone()));
        (line, findings)
    };

    let format = options.format;
    if format == Format::Human {
        note(show::meaning(arguments.board.letters));
    }
    let mut batch = Batch::default();
    batch::in_order(cases, threads, solve, out, |(line, findings), out| {
        let findings = match findings {
            Ok(findings) => findings,
            Err(reason) => {
                if format == Format::Human {
                    writeln!(out, "line {line}: Not a board")?;
                }
                return batch.invalid(line, &reason, format, out);
            }
        };
        write_case(line, &findings, &arguments.board, options, out)?;
        if let Answer::Stopped(stop) = findings.answer {
            let reason = options.explain(stop, &findings.stats, findings.advice());
            return batch.stopped(&format!("line {line}: {reason}"), format, out);
        }
        batch.answered();
        Ok(())
    })?;
    if batch.total() == 0 {
        return Err(Failure::input("there is no board in the input"));
    }
    batch.end(if arguments.cases { "cases" } else { "lines" })
}

/// The limits for one board, when `threads` boards are solved at a time.
fn limits_for_each(strategy: Strategy, threads: usize, options: &Options) -> Limits {
    // The pattern databases are shared, but these searches each fill memory of their own.
    let keeps_states = matches!(
        strategy,
        Strategy::Bfs | Strategy::Bidirectional | Strategy::AStar | Strategy::Quick
    );
    let shares = if keeps_states { threads } else { 1 };
    options.limits().memory(options.memory() / shares)
}

/// A case's board with its own goal or else the common one, or why it has none.
fn board_and_goal(case: Case, common: &AnyGoal) -> std::result::Result<(Board, Board), String> {
    let line = case.line;
    let board = case.board.map_err(|error| {
        let names_its_line = error.position().is_some();
        batch::reason_on_line(line, names_its_line, error)
    })?;
    let goal = match case.goal {
        Some(own) => own,
        None => common
            .board(board.size())
            .map_err(|error| format!("line {line}: {error}"))?,
    };
    Ok((board, goal))
}

fn write_case(
    line: usize,
    findings: &Findings,
    flags: &BoardArguments,
    options: &Options,
    out: &mut Out,
) -> io::Result<()> {
    match options.format {
        Format::Json => {
            let mut object = findings.json(flags, options);
            object["line"] = line.into();
            write_json(out, &object)
        }
        Format::Judge => findings.write_judge(out),
        Format::Human => {
            write!(out, "line {line}: {}", findings.verdict())?;
            match &findings.answer {
                Answer::Solved { moves, .. } => writeln!(out, ": {}", flags.letters.spell(moves)),
                Answer::Unsolvable(reason) => writeln!(out, ": {reason}"),
                Answer::Stopped(_) => writeln!(out),
            }
        }
    }
}
