//! Shares work on many files or words among the machine's cores, with `rayon`.
//!
//! Small jobs start no thread, and neither does a system that has none to give.

use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

const MOST_THREADS: usize = 8;

static FOR_CORES: LazyLock<Option<ThreadPool>> =
    LazyLock::new(|| pool(std::thread::available_parallelism().map_or(1, usize::from)));
static FOR_DISK: LazyLock<Option<ThreadPool>> = LazyLock::new(|| pool(MOST_THREADS));

fn pool(threads: usize) -> Option<ThreadPool> {
    ThreadPoolBuilder::new().num_threads(threads.min(MOST_THREADS)).build().ok()
}

/// The result of `work` on each of `items`, in order. Each run of at least `least_each` items shares a `State`.
pub fn map<Item: Sync, State: Default, Out: Send>(
    items: &[Item],
    least_each: usize,
    work: impl Fn(&Item, &mut State) -> Out + Sync,
) -> Vec<Out> {
    if items.len() >= 2 * least_each
        && let Some(pool) = &*FOR_CORES
    {
        let runs = items.par_iter().with_min_len(least_each);
        return pool.install(|| runs.map_init(State::default, |state, item| work(item, state)).collect());
    }
    let mut state = State::default();
    items.iter().map(|item| work(item, &mut state)).collect()
}

/// [`map`] for work that only waits for the disk, and so needs no core of its own.
pub fn map_waiting<Item: Sync, Out: Send>(items: &[Item], work: impl Fn(&Item) -> Out + Sync) -> Vec<Out> {
    if items.len() > 1
        && let Some(pool) = &*FOR_DISK
    {
        return pool.install(|| items.par_iter().map(&work).collect());
    }
    items.iter().map(work).collect()
}

/// The results of two pieces of work, done side by side if they are `large`.
///
/// A thread that waits takes up other work. So the two must not both want one `OnceLock` that is
/// filled on several threads: fill it first.
pub fn both<A: Send, B: Send>(
    large: bool,
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if large && let Some(pool) = &*FOR_CORES { pool.join(first, second) } else { (first(), second()) }
}
