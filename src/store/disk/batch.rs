//! Changes several files: all of them, or none if one cannot be changed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::root::Root;
use super::write::{self, Staged};
use crate::problem::Problem;

/// Everything that can run out of room happens as a step is added, before the first file changes.
pub struct Batch<'a> {
    root: &'a Root,
    /// Each step, and what takes it back.
    steps: Vec<(Step, Undo)>,
    folders: BTreeSet<PathBuf>,
}

enum Step {
    Write(Staged),
    Remove(PathBuf),
    Move { from: PathBuf, to: PathBuf },
}

enum Undo {
    Restore { path: PathBuf, content: Vec<u8> },
    Remove(PathBuf),
    Move { from: PathBuf, to: PathBuf },
}

struct Failure {
    problem: Problem,
    is_taken_back: bool,
}

impl<'a> Batch<'a> {
    pub fn new(root: &'a Root) -> Self {
        Self { root, steps: Vec::new(), folders: BTreeSet::new() }
    }

    pub fn write(&mut self, path: &Path, content: &[u8]) -> Result<(), Problem> {
        let staged = Staged::new(self.root, path, content)?;
        let undo = self.undo_of(path)?;
        self.add(path, Step::Write(staged), undo);
        Ok(())
    }

    pub fn remove(&mut self, path: &Path) -> Result<(), Problem> {
        let undo = self.undo_of(path)?;
        self.add(path, Step::Remove(path.to_owned()), undo);
        Ok(())
    }

    /// What brings `path` back to how it is now.
    fn undo_of(&self, path: &Path) -> Result<Undo, Problem> {
        Ok(match self.root.read_whole(path)? {
            Some(content) => Undo::Restore { path: path.to_owned(), content },
            None => Undo::Remove(path.to_owned()),
        })
    }

    pub fn rename(&mut self, from: &Path, to: &Path) {
        let undo = Undo::Move { from: to.to_owned(), to: from.to_owned() };
        self.add(to, Step::Move { from: from.to_owned(), to: to.to_owned() }, undo);
    }

    fn add(&mut self, path: &Path, step: Step, undo: Undo) {
        self.folders.insert(write::folder_of(path).to_owned());
        self.steps.push((step, undo));
    }

    /// The same as [`Self::commit`], while hidden files say what is being done: one for each game, with its
    /// text. A kill leaves these notes behind, for the next command to do the rest, and so does a failure that
    /// cannot be taken back. The file `mark` is there for as long as the notes are not to be followed.
    pub fn commit_noted(self, notes: &[(PathBuf, String)], mark: Option<&Path>) -> Result<(), Problem> {
        let root = self.root;
        let put_mark = || mark.map_or(Ok(()), |mark| write::replace(root, mark, ""));
        let remove_mark = || mark.map_or(Ok(()), |mark| write::remove(root, mark));
        let remove_notes = || notes.iter().try_for_each(|(note, _)| write::remove(root, note));
        let mut noting = Batch::new(root);
        for (note, text) in notes {
            noting.write(note, text.as_bytes())?;
        }
        put_mark()?;
        noting.commit()?;
        remove_mark()?;
        match self.take_steps() {
            Ok(()) => remove_notes(),
            Err(failure) if failure.is_taken_back => {
                // The first failure is the one to report.
                let _ = put_mark().and(remove_notes()).and_then(|()| remove_mark());
                Err(failure.problem)
            }
            Err(failure) => Err(failure.problem),
        }
    }

    /// Takes the steps in order. If one fails, those before it are taken back.
    pub fn commit(self) -> Result<(), Problem> {
        self.take_steps().map_err(|failure| failure.problem)
    }

    fn take_steps(self) -> Result<(), Box<Failure>> {
        let mut taken: Vec<Undo> = Vec::new();
        for (step, undo) in self.steps {
            if let Err(problem) = step.take(self.root) {
                let mut is_taken_back = true;
                for undo in taken.into_iter().rev() {
                    is_taken_back &= undo.take(self.root).is_ok();
                }
                return Err(Box::new(Failure { problem, is_taken_back }));
            }
            taken.push(undo);
        }
        for folder in &self.folders {
            write::sync_folder(self.root, folder);
        }
        Ok(())
    }
}

impl Step {
    fn take(self, root: &Root) -> Result<(), Problem> {
        match self {
            Self::Write(staged) => staged.commit(),
            Self::Remove(path) => write::remove_file(&root.resolve(&path)).map_err(Problem::writing(&path)),
            Self::Move { from, to } => {
                write::rename(&root.resolve(&from), &root.resolve(&to)).map_err(Problem::writing(&from))
            }
        }
    }
}

impl Undo {
    fn take(self, root: &Root) -> Result<(), Problem> {
        let step = match self {
            Self::Restore { path, content } => Step::Write(Staged::new(root, &path, &content)?),
            Self::Remove(path) => Step::Remove(path),
            Self::Move { from, to } => Step::Move { from, to },
        };
        step.take(root)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_note_stays_if_a_failure_cannot_be_taken_back() {
        let folder = tempfile::tempdir().unwrap();
        let root = Root::new(folder.path()).unwrap();
        let is_note_left = |is_stuck: bool| {
            fs::write(folder.path().join("moved"), "").unwrap();
            let mut batch = Batch::new(&root);
            batch.rename(Path::new("moved"), Path::new("there"));
            if is_stuck {
                batch.steps[0].1 = Undo::Remove("absent".into());
            }
            batch.rename(Path::new("absent"), Path::new("nowhere"));
            assert!(batch.commit_noted(&[("note".into(), String::new())], None).is_err());
            folder.path().join("note").exists()
        };
        assert_eq!([false, true].map(is_note_left), [false, true]);
    }

    #[test]
    fn a_step_that_fails_takes_back_those_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["changed", "moved", "removed"];
        for name in names {
            fs::write(folder.path().join(name), name).unwrap();
        }
        let root = Root::new(folder.path()).unwrap();
        let mut batch = Batch::new(&root);
        batch.write(Path::new("changed"), b"new").unwrap();
        batch.write(Path::new("added"), b"new").unwrap();
        batch.remove(Path::new("removed")).unwrap();
        batch.rename(Path::new("moved"), Path::new("there"));
        batch.rename(Path::new("absent"), Path::new("nowhere"));
        batch.write(Path::new("never"), b"new").unwrap();
        assert!(batch.commit().is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), names.len());
        for name in names {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), name);
        }
    }
}
