//! Shares work on many files or words among the machine's cores.
//!
//! `rayon` was a tenth slower on a crowd's table. Its waiting threads also take up other work, which may
//! want the very `OnceLock` that they are filling.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

const MOST_THREADS: usize = 8;

/// The result of `work` on each of `items`, in order. Each thread has a `State` of its own, and
/// one is started only for every `least_each` items.
pub fn map<Item: Sync, State: Default, Out: Send>(
    items: &[Item],
    least_each: usize,
    work: impl Fn(&Item, &mut State) -> Out + Sync,
) -> Vec<Out> {
    let threads = match (items.len() / least_each).min(MOST_THREADS) {
        0 | 1 => 1,
        wanted => thread::available_parallelism().map_or(1, usize::from).min(wanted),
    };
    map_on(threads, items, work)
}

/// [`map`] for work that only waits for the disk, and so needs no core of its own.
pub fn map_waiting<Item: Sync, Out: Send>(items: &[Item], work: impl Fn(&Item) -> Out + Sync) -> Vec<Out> {
    map_on(items.len().min(MOST_THREADS), items, |item, (): &mut ()| work(item))
}

/// The results of two pieces of work, done side by side if they are `large`.
pub fn both<A: Send, B>(large: bool, first: impl Fn() -> A + Sync, second: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let other = large.then(|| thread::Builder::new().spawn_scoped(scope, &first).ok()).flatten();
        let second = second();
        (other.map_or_else(&first, finish), second)
    })
}

fn finish<Out>(other: thread::ScopedJoinHandle<Out>) -> Out {
    other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn map_on<Item: Sync, State: Default, Out: Send>(
    threads: usize,
    items: &[Item],
    work: impl Fn(&Item, &mut State) -> Out + Sync,
) -> Vec<Out> {
    let next = AtomicUsize::new(0);
    let share = || {
        let mut state = State::default();
        let places = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&at| at < items.len());
        places.map(|at| (at, work(&items[at], &mut state))).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, share).ok()).collect();
        let mut results = share();
        for other in others {
            results.extend(finish(other));
        }
        results
    });
    results.sort_by_key(|&(at, _)| at);
    results.into_iter().map(|(_, result)| result).collect()
}
