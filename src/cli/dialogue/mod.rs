//! What happens at the table, on a terminal. It holds no rule and no state: all goes through `store`.

pub mod ballot;
pub mod evening;
mod gathering;
pub mod hourglass;
pub mod typing;
