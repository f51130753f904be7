//! One man page for all the commands.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

pub fn write(program: Command, out: &mut dyn Write) -> io::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    write_commands(&program, out)?;
    page.render_extra_section(out)
}

fn write_commands(parent: &Command, out: &mut dyn Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        if command.has_subcommands() {
            write_commands(command, out)?;
        } else {
            write_section(command, out)?;
        }
    }
    Ok(())
}

/// Writes what would be a command's own page as one section of the program's.
fn write_section(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    let with_own_options = command.clone().mut_args(|option| {
        let is_shared = option.is_global_set() || option.get_id() == "help";
        option.hide(is_shared)
    });
    let page = Man::new(with_own_options);
    let mut text = Vec::new();
    page.render_description_section(&mut text)?;
    page.render_synopsis_section(&mut text)?;
    page.render_options_section(&mut text)?;

    // In roff `.SH` starts a section and `.PP` a paragraph.
    let heading = command.get_bin_name().unwrap_or_default().to_uppercase();
    writeln!(out, ".SH \"{heading}\"")?;
    for line in String::from_utf8_lossy(&text).lines() {
        let line = if line.starts_with(".SH") { ".PP" } else { line };
        writeln!(out, "{line}")?;
    }
    Ok(())
}
