//! Changes several files: all of them, or none if one cannot be changed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::root::Root;
use super::write::{self, Staged};
use crate::problem::Problem;

/// Everything that can run out of room happens as a step is added, before the first file changes.
pub struct Batch<'a> {
    root: &'a Root,
    /// Each step, and what takes it back.
    steps: Vec<(Step, Undo)>,
    folders: BTreeSet<PathBuf>,
    edits: Vec<Edit>,
}

/// A step as plain data, from which it can be taken after a kill.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// With no text, there is no file.
    Replace {
        path: PathBuf,
        old: Option<String>,
        new: Option<String>,
    },
    Move {
        from: PathBuf,
        to: PathBuf,
    },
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
        Self { root, steps: Vec::new(), folders: BTreeSet::new(), edits: Vec::new() }
    }

    pub fn write(&mut self, path: &Path, text: &str) -> Result<(), Problem> {
        let staged = Staged::new(self.root, path, text.as_bytes())?;
        self.replace(path, Step::Write(staged), Some(text))
    }

    pub fn remove(&mut self, path: &Path) -> Result<(), Problem> {
        self.replace(path, Step::Remove(path.to_owned()), None)
    }

    fn replace(&mut self, path: &Path, step: Step, new: Option<&str>) -> Result<(), Problem> {
        let content = self.root.read_whole(path)?;
        let old = content.as_deref().map(|content| String::from_utf8_lossy(content).into_owned());
        self.edits.push(Edit::Replace { path: path.to_owned(), old, new: new.map(str::to_owned) });
        let undo = match content {
            Some(content) => Undo::Restore { path: path.to_owned(), content },
            None => Undo::Remove(path.to_owned()),
        };
        self.add(path, step, undo);
        Ok(())
    }

    pub fn rename(&mut self, from: &Path, to: &Path) {
        self.edits.push(Edit::Move { from: from.to_owned(), to: to.to_owned() });
        let undo = Undo::Move { from: to.to_owned(), to: from.to_owned() };
        self.add(to, Step::Move { from: from.to_owned(), to: to.to_owned() }, undo);
    }

    /// The steps so far.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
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
            noting.write(note, text)?;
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

    /// Commits the steps that `fill` adds.
    pub fn of<E: From<Problem>>(
        root: &'a Root,
        fill: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut batch = Self::new(root);
        fill(&mut batch)?;
        Ok(batch.commit()?)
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

impl Edit {
    /// The file that it changes or makes.
    pub fn path(&self) -> &Path {
        let (Self::Replace { path, .. } | Self::Move { to: path, .. }) = self;
        path
    }

    /// The same edit, with each path as `place` gives it.
    pub fn moved(&self, place: impl Fn(&Path) -> PathBuf) -> Self {
        match self {
            Self::Replace { path, old, new } => {
                Self::Replace { path: place(path), old: old.clone(), new: new.clone() }
            }
            Self::Move { from, to } => Self::Move { from: place(from), to: place(to) },
        }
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
        batch.write(Path::new("changed"), "new").unwrap();
        batch.write(Path::new("added"), "new").unwrap();
        batch.remove(Path::new("removed")).unwrap();
        batch.rename(Path::new("moved"), Path::new("there"));
        batch.rename(Path::new("absent"), Path::new("nowhere"));
        batch.write(Path::new("never"), "new").unwrap();
        assert!(batch.commit().is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), names.len());
        for name in names {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), name);
        }
    }
}
