//! One man page for all the commands.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

pub fn write(program: Command, out: &mut dyn Write) -> io::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        section(&page, out)?;
    }
    write_commands(&program, out)?;
    page.render_extra_section(out)
}

fn write_commands(parent: &Command, out: &mut dyn Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        if command.has_subcommands() {
            write_commands(command, out)?;
            continue;
        }
        let own_options = command.clone().mut_args(|option| {
            let is_shared = option.is_global_set() || option.get_id() == "help";
            option.hide(is_shared)
        });
        let (page, mut text) = (Man::new(own_options), Vec::new());
        for section in [
            Man::render_description_section,
            Man::render_synopsis_section,
            Man::render_options_section,
        ] {
            section(&page, &mut text)?;
        }
        writeln!(
            out,
            ".SH \"{}\"",
            command.get_bin_name().unwrap_or_default().to_uppercase()
        )?;
        for line in String::from_utf8_lossy(&text).lines() {
            writeln!(
                out,
                "{}",
                if line.starts_with(".SH") { ".PP" } else { line }
            )?;
        }
    }
    Ok(())
}
