//! What happens at the table, on a terminal. It never decides what comes next: it
//! draws an [`Evening`](crate::evening::Evening), and turns keys into its actions.

mod aloud;
mod between;
mod checklist;
mod gathering;
pub mod heat_vote;
pub mod hosting;
pub mod hourglass;
mod intent;
mod lead;
mod leader;
mod list;
mod numbers;
mod players;
mod raising;
mod set_up;
pub mod typing;
mod voting;

pub use intent::Flow;
pub use lead::lead;
pub use leader::Leader;
