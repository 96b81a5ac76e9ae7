//! Leads a whole game. Where it stands is read from the folder, so it can stop at any moment.

use anyhow::Result;

use super::ballot::Ballot;
use super::gathering;
use super::hourglass::Hourglass;
use crate::cli::terminal::{Key, Terminal};
use crate::problem::{Problem, Problems};
use crate::report::view::{ScoreView, StandingsView};
use crate::report::{Prompt, glass};
use crate::rules::Settings;
use crate::rules::draw::DrawRequest;
use crate::store::{self, GameFolder, Inbox, Loaded, Overrides, Selection};
use crate::words::{Letter, Vocabulary};

pub struct Evening<'a> {
    pub terminal: Terminal<'a>,
    pub game: GameFolder,
}

/// What comes next.
enum Stage {
    Draw,
    Glass,
    Gather { is_time_up: bool },
    Score,
    Standings,
    Quit,
    Over,
}

impl Evening<'_> {
    /// Says whether the game was played to its end.
    pub fn lead(mut self) -> Result<bool> {
        self.terminal.clear()?;
        if self.game.roster()?.players.is_empty() {
            self.seat_players()?;
            self.terminal.clear()?;
        }
        let mut stage = self.resume()?;
        loop {
            stage = match stage {
                Stage::Draw => self.draw()?,
                Stage::Glass => self.offer_glass()?,
                Stage::Gather { is_time_up } => {
                    let (inbox, players) = (self.inbox()?, self.game.roster()?.players);
                    if gathering::gather(&mut self.terminal, &inbox, &players, is_time_up)? {
                        Stage::Score
                    } else {
                        Stage::Quit
                    }
                }
                Stage::Score => self.score()?,
                Stage::Standings => self.standings()?,
                Stage::Quit => return Ok(false),
                Stage::Over => return Ok(true),
            };
        }
    }

    fn inbox(&self) -> Result<Inbox, Problems> {
        Inbox::open(&self.game, None)
    }

    fn seat_players(&self) -> Result<()> {
        let (terminal, console) = (&self.terminal, self.terminal.console);
        let mut settings = Settings::default();
        terminal.title(&Prompt::Welcome)?;
        terminal.prompt(&Prompt::Names)?;
        loop {
            let line = terminal.read_line(
                &console.voice.prompt(&Prompt::PlayerLabel { number: settings.players.len() + 1 }),
                "",
            )?;
            match (line.is_empty(), settings.players.len()) {
                (true, 2..) => break,
                (true, _) => terminal.prompt(&Prompt::NeedsTwoPlayers)?,
                (false, _) => {
                    let refused = line
                        .split(',')
                        .filter(|name| !name.trim().is_empty())
                        .filter_map(|name| settings.enrol(name).err());
                    terminal.tell(&console.errors(&refused.collect::<Vec<_>>()))?;
                }
            }
        }
        terminal.erase_line()?;
        if self.game.has_settings() {
            return Ok(store::set_players(
                &store::lock(&self.game)?,
                &self.game,
                &Settings { players: settings.players, ..self.game.settings()? },
            )?);
        }
        let rounds = terminal.read_number(
            &console.voice.prompt(&Prompt::HowManyRounds { usual: settings.rounds }),
            1..=Letter::all().count(),
        )?;
        settings.rounds = rounds.map_or(settings.rounds, |rounds| rounds as u32);
        Ok(store::create_settings(
            &store::lock(&self.game)?,
            &self.game,
            &console.voice.settings_file(&settings),
        )
        .map(drop)?)
    }

    fn resume(&self) -> Result<Stage> {
        if self.game.last_used()?.is_none() {
            return Ok(Stage::Draw);
        }
        let inbox = self.inbox()?;
        let is_settled = || {
            let round = store::load_round(
                &Selection::round(self.game.clone(), inbox.location.clone()),
                &Overrides::default(),
                &mut Vocabulary::default(),
            );
            round.is_ok_and(|loaded| loaded.round.questions.is_empty())
        };
        Ok(match gathering::is_complete(&inbox, &self.game.roster()?.players)? {
            true if is_settled() => Stage::Standings,
            true => Stage::Score,
            false if inbox.handed_in()?.is_empty() => Stage::Glass,
            false => Stage::Gather { is_time_up: false },
        })
    }

    fn draw(&mut self) -> Result<Stage> {
        let number = self.game.next_number()?;
        self.terminal.title(&Prompt::RoundTitle {
            number,
            of: self.game.settings()?.rounds,
            letter: None,
        })?;
        let (is_timed, letter) = loop {
            self.terminal.prompt(&Prompt::StartRound)?;
            match self
                .terminal
                .choose(|key| matches!(key, Key::Enter | Key::Char('l' | 'c' | 'q')).then_some(key))?
            {
                Key::Char('q') => return Ok(Stage::Quit),
                Key::Char('c') => {
                    self.terminal.prompt(&Prompt::WhichCard)?;
                    let card = self.terminal.choose(|key| {
                        if let Key::Char(c) = key {
                            Letter::of(c).map(Some)
                        } else {
                            (key == Key::Escape).then_some(None)
                        }
                    })?;
                    if card.is_some() {
                        break (false, card);
                    }
                }
                key => break (key == Key::Enter, None),
            }
        };
        let drawn = store::record_draw(
            &store::lock(&self.game)?,
            &self.game,
            &DrawRequest { letter, ..DrawRequest::default() },
        )?;
        self.terminal.clear()?;
        self.terminal.tell(&self.terminal.console.warnings(&drawn.warnings))?;
        if !is_timed {
            return Ok(Stage::Glass);
        }
        let hourglass = Hourglass { letter: Some(drawn.letter), seconds: drawn.settings.seconds, flips: 1 };
        Ok(Stage::Gather { is_time_up: hourglass.count_in_and_show(&mut self.terminal)? })
    }

    /// Shows a letter that is drawn but not yet played.
    fn offer_glass(&mut self) -> Result<Stage> {
        let Inbox { location, letter, settings: Settings { rounds, seconds, .. }, .. } = self.inbox()?;
        self.terminal.title(&Prompt::RoundTitle { number: location.number, of: rounds, letter })?;
        self.terminal.print(
            &(glass::banner(
                &letter.map(|letter| letter.to_string()).unwrap_or_default(),
                self.terminal.size().width,
            ) + "\n"),
        )?;
        self.terminal.prompt(&Prompt::TurnGlass { seconds })?;
        match self.terminal.choose(|key| {
            (key == Key::Enter || key == Key::Char('a') || key.skips() || key.quits()).then_some(key)
        })? {
            Key::Enter => Ok(Stage::Gather {
                is_time_up: Hourglass { letter, seconds, flips: 1 }.show(&mut self.terminal)?,
            }),
            Key::Char('a') => {
                let drawn = store::record_draw(
                    &store::lock(&self.game)?,
                    &self.game,
                    &DrawRequest { again: true, ..DrawRequest::default() },
                );
                self.terminal.clear()?;
                self.terminal.tell(
                    &drawn
                        .err()
                        .map(|problems| self.terminal.console.errors(&problems.0))
                        .unwrap_or_default(),
                )?;
                Ok(Stage::Glass)
            }
            key => Ok(if key.quits() { Stage::Quit } else { Stage::Gather { is_time_up: false } }),
        }
    }

    fn score(&mut self) -> Result<Stage> {
        let inbox = self.inbox()?;
        let (selection, overrides) =
            (Selection::round(self.game.clone(), inbox.location.clone()), Overrides::default());
        self.terminal.clear()?;
        let Loaded { mut game, asked } =
            match store::load_game(&selection, &overrides, &mut Vocabulary::default()) {
                Ok(loaded) => loaded,
                Err(Problems(problems)) => return self.recover(&inbox, &problems),
            };
        self.terminal.print(&self.terminal.page().score(&ScoreView::new(&game, asked), false))?;
        game.warnings.retain(|warning| !warning.is_note());
        self.terminal.tell(&self.terminal.console.warnings(&game.warnings))?;
        let Some(round) = game.rounds.pop() else { return Ok(Stage::Standings) };
        if !round.questions.is_empty() {
            self.terminal.print("\n")?;
            if !self.terminal.go_on(&Prompt::ToVote { questions: round.questions.len() })? {
                return Ok(Stage::Quit);
            }
        }
        let (_, goes_on) =
            Ballot::new(&self.terminal, &selection, &overrides, round, game.standings.len()).hold(true)?;
        if !goes_on {
            return Ok(Stage::Quit);
        }
        self.terminal.clear().map(|()| Stage::Standings)
    }

    /// Finds a way on when a round cannot be scored.
    fn recover(&self, inbox: &Inbox, problems: &[Problem]) -> Result<Stage> {
        match problems {
            [Problem::NothingToScore { .. }] if inbox.handed_in()?.is_empty() => Ok(Stage::Glass),
            [Problem::NothingToScore { .. }] => {
                self.terminal.title(&Prompt::NoWords).map(|()| Stage::Standings)
            }
            [Problem::StaleLetter { location, recorded, seen }] if *location == inbox.location => {
                let (recorded, seen) = (*recorded, *seen);
                self.terminal.prompt(&Prompt::RecordLetter { recorded, seen })?;
                let Some(was_seen) = self
                    .terminal
                    .choose(|key| key.yes_or_no().map(Some).or((key == Key::Escape).then_some(None)))?
                else {
                    return Ok(Stage::Gather { is_time_up: false });
                };
                let letter = Letter::of(if was_seen { seen } else { recorded });
                store::record_draw(
                    &store::lock(&self.game)?,
                    &self.game,
                    &DrawRequest { again: true, letter, confirm: !was_seen, ..DrawRequest::default() },
                )?;
                Ok(Stage::Score)
            }
            _ => {
                self.terminal.tell(&self.terminal.console.errors(problems))?;
                Ok(if self.terminal.go_on(&Prompt::MendThenRetry)? {
                    Stage::Gather { is_time_up: false }
                } else {
                    Stage::Quit
                })
            }
        }
    }

    fn standings(&self) -> Result<Stage> {
        let inbox = self.inbox()?;
        let is_last = inbox.location.number >= inbox.settings.rounds;
        match store::load_game(
            &Selection::last_played(self.game.clone()),
            &Overrides::default(),
            &mut Vocabulary::default(),
        ) {
            Ok(Loaded { mut game, .. }) => {
                // A last round in which nobody had a word still ends the game.
                if let Some(played) = game.rounds.last().filter(|_| is_last) {
                    game.settings.rounds = played.board.location.number;
                }
                self.terminal.print(&(self.terminal.page().standings(&StandingsView::new(&game)) + "\n"))?;
            }
            Err(Problems(problems)) if matches!(problems[..], [Problem::NothingToScore { .. }]) => {}
            Err(Problems(problems)) => return self.recover(&inbox, &problems),
        }
        Ok(if is_last { Stage::Over } else { Stage::Draw })
    }
}
