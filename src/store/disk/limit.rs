//! How many files and sockets may be open at once.

/// The usual limit of 256 or 1,024 open files is too low for a hall of phones, or of locked tables.
pub fn raise_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        // macOS refuses more.
        let wanted = maximum.unwrap_or(u64::MAX).min(10_240);
        if current.is_some_and(|current| current < wanted) {
            let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
        }
    }
}
