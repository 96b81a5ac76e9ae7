//! Which message of the catalogue says each problem, warning, verdict and change.
//!
//! Most are said through [`Describe`](crate::text::Describe). An error gives its file, its cause and its
//! remedy.

mod aloud;
mod attendance;
mod changes;
mod commands;
mod files;
mod heat;
mod host_faults;
mod import;
mod phrases;
mod picture;
mod problems;
mod reasons;
mod remedies;
mod repeats;
mod results;
mod seating;
mod seating_faults;
mod template;
mod voting;
mod warnings;

pub use aloud::hearing;
pub use attendance::{closed, late_list};
pub use changes::{after_drawing, after_ruling, drawn, imported, next_score, picture_drawn, ruled, saved};
pub use commands::{RoundArguments, vote_command};
pub use heat::{
    after_drawing_in_heat, after_ruling_in_heat, at_tables, changed_at_table, drawn_in_heat,
    phrases_recorded_in_heat, ruled_in_heat,
};
pub use import::{Preview, preview, team_sizes};
pub use phrases::{phrases, phrases_question, phrases_recorded};
pub use picture::{found, pictured};
pub use problems::{error, errors};
pub use reasons::{fate, motion, short_fate};
pub(super) use repeats::summed_up;
pub use results::{leaders, standings_title};
pub use seating::seated;
pub use template::{heat_file, settings_file};
pub use voting::{challenged_by, check_help, check_line, joined_by, parted_by, question, rescued_by};
pub use warnings::warnings;
