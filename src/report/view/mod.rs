//! Results as plain data, in the order in which they are shown. Every form is made from these, so
//! that a table, a CSV file and a screen cannot disagree.

mod checklist;
mod picture;
mod question;
mod round;
mod seating;
mod standings;
mod tournament;

pub use checklist::{CheckLine, checklist, heat_checklist};
pub use picture::PictureView;
pub use question::{AskedEntry, Grounds, QuestionView};
pub use round::{PlayerLine, RoundView, ScoreView};
pub use seating::SeatingView;
pub use standings::{OpenRound, StandingLine, StandingsView};
pub use tournament::{TournamentLine, TournamentView};
