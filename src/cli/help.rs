//! Lists the commands in `--help` under several headings, where clap has only one.

use crate::text::wrap;
use clap::builder::Styles;
use clap::Command;

/// The width of a command's name and the space after it.
const NAME_WIDTH: usize = 13;

/// The width of a description, so that a line fits 80 columns.
const DESCRIPTION_WIDTH: usize = 78 - NAME_WIDTH;

/// A heading in the list of commands.
pub struct Heading {
    pub title: &'static str,
    /// The name of the command that comes first under it.
    pub first_command: &'static str,
}

/// `grammar`, with `headings` in its list of commands.
pub fn with_headings(grammar: Command, headings: &[Heading]) -> Command {
    let styles = Styles::styled();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let next_line = format!("\n  {:NAME_WIDTH$}", "");
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n");
    for command in grammar.get_subcommands() {
        let name = command.get_name();
        if let Some(heading) = headings.iter().find(|heading| heading.first_command == name) {
            template += &format!("\n{header}{}:{header:#}\n", heading.title);
        }
        let about = command.get_about().unwrap_or_default().to_string();
        let description = wrap(&about, DESCRIPTION_WIDTH).join(&next_line);
        template += &format!("  {literal}{name:NAME_WIDTH$}{literal:#}{description}\n");
    }
    template += &format!("\n{header}Options:{header:#}\n{{options}}{{after-help}}");
    grammar.help_template(template)
}
