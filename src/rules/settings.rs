//! What a table agrees on before it plays.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashMapExt, HashSet};

use super::names::nearest_name;
use super::{PictureSource, RoundSet};
use crate::picture;
use crate::problem::{Problem, RosterFault, Warning};
use crate::sheet::Player;
use crate::words::{Lang, Letter, Letters};

/// The format of every TOML file that this release writes. It also reads all earlier ones.
pub const FORMAT: i64 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Detected for each round if not set.
    pub lang: Option<Lang>,
    pub rounds: u32,
    pub seconds: u32,
    pub without: Letters,
    pub seed: Option<u64>,
    /// The letter of each round, from the first, where they are fixed beforehand.
    pub letters: Vec<Letter>,
    pub pictures: PictureSource,
    /// Anyone may play if this is empty.
    pub players: Vec<Player>,
    pub points: Points,
    /// The table is asked if not set.
    pub phrases: Option<Phrases>,
    pub teams: Vec<Team>,
    pub team_score: TeamScore,
    pub away: Vec<Absence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    pub unique: u32,
    pub shared: u32,
}

/// The house rule on a phrase that names a kind, a material, a content or a maker: `bateau à voile`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrases {
    /// The phrase is a word of its own.
    Own,
    /// The phrase is the same word as its head, `bateau`.
    Head,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    pub name: String,
    pub members: Vec<Player>,
}

/// What ranks the teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeamScore {
    Sum,
    /// The sum over the number of members.
    Mean,
}

/// The rounds that a player is not there for. A sheet of theirs counts even so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Absence {
    pub player: Player,
    pub rounds: RoundSet,
}

impl Default for Settings {
    fn default() -> Self {
        let points = Points { unique: 3, shared: 1 };
        Self {
            lang: None,
            rounds: 10,
            seconds: 60,
            without: Letters::default(),
            seed: None,
            letters: Vec::new(),
            pictures: PictureSource::Box,
            players: Vec::new(),
            points,
            phrases: None,
            teams: Vec::new(),
            team_score: TeamScore::Sum,
            away: Vec::new(),
        }
    }
}

impl Settings {
    pub const FEWEST_PLAYERS: usize = 2;
    pub const ROUNDS: RangeInclusive<u64> = 1..=1000;
    pub const SECONDS: RangeInclusive<u64> = 1..=86_400;
    /// TOML's integers are signed.
    pub const SEEDS: RangeInclusive<u64> = 0..=i64::MAX as u64;
    pub const POINTS: RangeInclusive<u64> = 0..=1_000_000;

    /// Everyone whom the settings name, some perhaps twice.
    pub fn named_players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().chain(self.teams.iter().flat_map(|team| &team.members))
    }

    pub fn team_of(&self, player: &Player) -> Option<&Team> {
        self.teams.iter().find(|team| team.members.contains(player))
    }

    pub fn away_in(&self, player: &Player) -> Option<&RoundSet> {
        self.away.iter().find(|absence| absence.player == *player).map(|absence| &absence.rounds)
    }

    pub fn is_away(&self, player: &Player, round: u32) -> bool {
        self.away_in(player).is_some_and(|rounds| rounds.contains(round))
    }

    /// The letter that is fixed for a round, if one is.
    pub fn fixed_letter(&self, round: u32) -> Option<Letter> {
        self.letters.get(round.checked_sub(1)? as usize).copied()
    }

    /// The warning for a round that has another letter than the fixed one.
    pub fn off_plan(&self, round: u32, letter: Letter) -> Option<Warning> {
        let fixed = self.fixed_letter(round).filter(|&fixed| fixed != letter)?;
        Some(Warning::OffPlan { round, letter: letter.as_char(), fixed: fixed.as_char() })
    }

    /// Changes a name wherever it stands.
    pub fn rename(&mut self, old: &Player, new: &Player) {
        if old != new && self.away_in(old).is_some() {
            self.away.retain(|absence| absence.player != *new);
        }
        let members = self.teams.iter_mut().flat_map(|team| &mut team.members);
        let absent = self.away.iter_mut().map(|absence| &mut absence.player);
        for player in self.players.iter_mut().chain(members).chain(absent) {
            if player == old {
                *player = new.clone();
            }
        }
    }

    /// Makes one player of two, called `new`. That one keeps their own team if they have one, and is away
    /// only when both were. Doing it again changes nothing.
    pub fn join(&mut self, old: &Player, new: &Player) {
        if self.away_in(old).is_some() || self.named_players().any(|named| named == old) {
            let old_absence = self.away_in(old).cloned().unwrap_or_default();
            for absence in self.away.iter_mut().filter(|absence| absence.player == *new) {
                absence.rounds = absence.rounds.shared_with(&old_absence);
            }
            self.away.retain(|absence| absence.player != *old && !absence.rounds.is_empty());
        }
        if self.players.contains(new) {
            self.players.retain(|player| player != old);
        }
        if self.team_of(new).is_some() {
            self.leave_team(old);
            self.drop_empty_teams();
        }
        self.rename(old, new);
    }

    pub(super) fn leave_team(&mut self, player: &Player) {
        for team in &mut self.teams {
            team.members.retain(|member| member != player);
        }
    }

    /// The settings of the game that follows round `last` of this one. Whoever had left is still away,
    /// and tables that shared a seed still do, with other letters.
    pub fn for_next_game(&self, last: u32) -> Self {
        let mut next = self.clone();
        next.seed = self.seed.map(|seed| (seed + 1) % Self::SEEDS.end());
        next.letters.clear();
        next.away.retain(|absence| absence.rounds.contains(last.saturating_add(1)));
        for absence in &mut next.away {
            absence.rounds.insert(1..=RoundSet::ENDLESS);
        }
        next
    }

    /// The error for a sheet from someone who is not on the roster.
    pub fn stranger(&self, game: &Path, player: &Player, path: PathBuf) -> Problem {
        let nearest = nearest_name(player, self.named_players());
        let can_join = Player::checked(player.name()).is_some();
        let player = player.name().to_owned();
        Problem::Stranger { game: game.to_owned(), path, player, nearest, can_join }
    }

    /// [`Self::stranger`] for many sheets. Each hint costs a look at every player, so only the first few get
    /// one.
    pub fn strangers(&self, game: &Path, sheets: Vec<(PathBuf, Player)>) -> Vec<Problem> {
        Problem::each_of(sheets, |path, player| self.stranger(game, &player, path))
    }

    pub fn unequal_teams(&self) -> Option<Warning> {
        if self.team_score == TeamScore::Mean {
            return None;
        }
        let sizes = self.teams.iter().map(|team| (team.name.clone(), team.members.len()));
        self.teams
            .windows(2)
            .any(|pair| pair[0].members.len() != pair[1].members.len())
            .then(|| Warning::UnequalTeams { sizes: sizes.collect() })
    }

    /// Adds a player to the roster, unless the name is taken or cannot name a sheet.
    pub fn enrol(&mut self, name: &str) -> Result<(), Problem> {
        let player = Player::named(name)?;
        if self.players.contains(&player) {
            return Err(Problem::Roster(RosterFault::TwicePlayer { player: player.name().to_owned() }));
        }
        self.players.push(player);
        Ok(())
    }

    /// Makes these the players. Anyone else leaves their team, and a team with nobody left goes.
    pub fn set_players(&mut self, players: Vec<Player>) {
        for team in &mut self.teams {
            team.members.retain(|member| players.contains(member));
        }
        self.drop_empty_teams();
        self.players = players;
    }

    pub fn drop_empty_teams(&mut self) {
        self.teams.retain(|team| !team.members.is_empty());
    }

    /// The letters that are out of the deck because no built-in picture can be filled with them.
    pub fn unfillable(&self) -> Letters {
        match self.pictures {
            PictureSource::BuiltIn => picture::unfillable(self.lang.unwrap_or_default()),
            PictureSource::Box | PictureSource::Folder(_) => Letters::default(),
        }
    }

    /// All the letters that are never dealt.
    pub fn left_out(&self) -> Letters {
        self.without.and(self.unfillable())
    }

    /// How many cards are left, and so how many rounds can be played.
    pub fn deck_size(&self) -> u32 {
        let out = self.left_out();
        self.lang.unwrap_or_default().alphabet().filter(|&letter| !out.contains(letter)).count() as u32
    }

    /// Takes letters out of the deck, and shortens the game to the letters that are left.
    pub fn leave_out(&mut self, letters: Letters) {
        self.without = letters;
        self.rounds = self.rounds.min(self.deck_size()).max(1);
    }

    /// If the hard letters are left out, they change with the language. `usual` stands for none.
    pub fn change_language(&mut self, lang: Option<Lang>, usual: Lang) {
        let has_hard_out = self.without == self.lang.unwrap_or(usual).hard_letters();
        self.lang = lang;
        if has_hard_out {
            self.leave_out(lang.unwrap_or(usual).hard_letters());
        }
    }

    /// Built-in pictures are made for one language, so they settle it as the `usual` one if none is set.
    pub fn choose_pictures(&mut self, pictures: PictureSource, usual: Lang) {
        if pictures == PictureSource::BuiltIn {
            self.lang.get_or_insert(usual);
        }
        self.pictures = pictures;
    }

    /// Checks that each team can be written in the settings, and each member can have a sheet.
    pub fn check_team_names(&self) -> Result<(), Problem> {
        for team in &self.teams {
            Team::check_name(&team.name).map_err(Problem::Roster)?;
            for member in &team.members {
                Player::named(member.name())?;
            }
        }
        Ok(())
    }

    /// Checks that nobody is listed twice, or in two teams.
    pub fn check_roster(&self) -> Result<(), RosterFault> {
        let mut listed = HashSet::default();
        if let Some(player) = self.players.iter().find(|player| !listed.insert(*player)) {
            return Err(RosterFault::TwicePlayer { player: player.name().to_owned() });
        }
        let mut names = HashSet::default();
        let mut teams = HashMap::new();
        for team in &self.teams {
            if !names.insert(Player::new(&team.name)) {
                return Err(RosterFault::TwiceTeam { team: team.name.clone() });
            }
            for member in &team.members {
                let player = member.name().to_owned();
                match teams.insert(member, &team.name) {
                    Some(first) if *first == team.name => return Err(RosterFault::TwicePlayer { player }),
                    Some(first) => {
                        return Err(RosterFault::TwoTeams {
                            player,
                            first: first.clone(),
                            second: team.name.clone(),
                        });
                    }
                    None => {}
                }
            }
        }
        Ok(())
    }
}

impl Team {
    /// In the settings, a team called `players` would be taken for the list of them.
    pub fn check_name(name: &str) -> Result<(), RosterFault> {
        if name == "players" { Err(RosterFault::TeamName { team: name.to_owned() }) } else { Ok(()) }
    }
}

impl TeamScore {
    pub const ALL: [Self; 2] = [Self::Sum, Self::Mean];

    pub fn code(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Mean => "mean",
        }
    }

    pub fn parse(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|score| score.code().eq_ignore_ascii_case(code))
    }
}

impl Phrases {
    pub const ALL: [Self; 2] = [Self::Own, Self::Head];

    pub fn code(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Head => "head",
        }
    }

    pub fn parse(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.code().eq_ignore_ascii_case(code))
    }
}

impl Points {
    /// What a word earns each of its writers.
    pub fn each(self, writers: usize) -> u64 {
        if writers > 1 { self.shared } else { self.unique }.into()
    }
}
