//! Why words are one or two, why an entry scored what it did, and what the table is asked.

use crate::report::view::{Grounds, QuestionView};
use crate::rules::{Decision, Ruling, Scored, Status, Validity};
use crate::text::{FEW, Messages, Noun};
use crate::words::{Doubt, Letter, LetterDoubt, Likeness, NoThing, Verdict};

impl Messages {
    pub(in crate::report) fn reason(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Same(Likeness::Typing) => say!(
                self,
                "Only case, spacing or an article differs.",
                "Seuls les majuscules, les espaces ou l’article changent."
            ),
            Verdict::Same(Likeness::Accents) => {
                say!(self, "Only the accents differ.", "Seuls les accents diffèrent.")
            }
            Verdict::Same(Likeness::Variant) => {
                say!(self, "Two accepted spellings.", "Deux orthographes admises.")
            }
            Verdict::Same(Likeness::Number) => say!(self, "Singular and plural.", "Singulier et pluriel."),
            Verdict::Same(Likeness::Gender) => say!(self, "Masculine and feminine.", "Masculin et féminin."),
            Verdict::Ask(Doubt::Ambiguous) => say!(
                self,
                "One of them fits a third word just as well.",
                "L’un d’eux ressemble tout autant à un troisième mot."
            ),
            Verdict::Ask(Doubt::Note) => say!(
                self,
                "The word names two things in this round.",
                "Ce mot désigne deux choses dans cette manche."
            ),
            Verdict::Ask(Doubt::Number) => {
                say!(self, "The plural is also another word.", "Le pluriel est aussi un autre mot.")
            }
            Verdict::Ask(Doubt::Gender) => {
                say!(
                    self,
                    "Masculine and feminine, or two things.",
                    "Masculin et féminin, ou bien deux choses."
                )
            }
            Verdict::Ask(Doubt::Variant) => say!(
                self,
                "One spelling is also another word.",
                "L’une des orthographes est aussi un autre mot."
            ),
            Verdict::Ask(Doubt::Accents) => say!(
                self,
                "Two real words, but only accents differ.",
                "Deux vrais mots, mais seuls les accents diffèrent."
            ),
            Verdict::Ask(Doubt::Doubled) => say!(
                self,
                "Two real words, but only a doubled letter differs.",
                "Deux vrais mots, mais seule une lettre double les distingue."
            ),
            Verdict::Ask(Doubt::Typo) => {
                say!(self, "It looks like a slip.", "C’est peut-être une faute d’orthographe.")
            }
            Verdict::Ask(Doubt::Sound) => {
                say!(self, "They sound alike.", "Ils se prononcent de la même façon.")
            }
            Verdict::Ask(Doubt::Links) => say!(
                self,
                "Only small words or endings differ.",
                "Seuls de petits mots ou des terminaisons diffèrent."
            ),
            Verdict::Ask(Doubt::Qualifier) => {
                say!(self, "One only adds a detail to the other.", "L’un ne fait que préciser l’autre.")
            }
            Verdict::Ask(Doubt::Short | Doubt::Clipped) => {
                say!(self, "One is short for the other.", "L’un est l’abréviation de l’autre.")
            }
            Verdict::Ask(Doubt::Numeral) => {
                say!(self, "One number, written in two ways.", "Le même nombre, écrit de deux façons.")
            }
            Verdict::Ask(Doubt::Homophone) => say!(
                self,
                "Two real words, but they sound alike.",
                "Deux vrais mots, mais ils se prononcent pareil."
            ),
            Verdict::Ask(Doubt::Kind) => {
                say!(self, "One names a kind of the other.", "L’un est une sorte de l’autre.")
            }
            Verdict::Ask(Doubt::Kinds) => {
                say!(self, "Two kinds of one thing.", "Deux sortes d’une même chose.")
            }
            Verdict::Ask(Doubt::Padding) => say!(
                self,
                "One sheet names the same thing three times or more.",
                "Une feuille décline la même chose trois fois ou plus."
            ),
            Verdict::Ask(Doubt::Description) => {
                say!(self, "Only a description differs.", "Seule la description change.")
            }
            Verdict::Different { both_known: true } => {
                say!(self, "Two words of the dictionary.", "Deux mots du dictionnaire.")
            }
            Verdict::Different { both_known: false } => {
                say!(self, "Too far apart for a slip.", "Trop différents pour une faute d’orthographe.")
            }
        }
    }

    /// Why an entry scored what it did.
    pub fn fate(&self, word: Scored, letter: Letter) -> String {
        self.fate_naming(word, letter, |names, count| self.list_of(names, count))
    }

    /// The same where there is little room: more than a few players are counted, and not named.
    pub(in crate::report) fn short_fate(&self, word: Scored, letter: Letter) -> String {
        self.fate_naming(word, letter, |names, count| {
            if count > FEW { self.count(count, Noun::Player) } else { self.list(names) }
        })
    }

    fn fate_naming(&self, word: Scored, letter: Letter, list: impl Fn(&[&str], usize) -> String) -> String {
        match (word.status, word.repeats()) {
            (Status::Unique, _) => say!(self, "unique", "unique"),
            (Status::Shared, _) => {
                let others = list(&word.shared_with().collect::<Vec<_>>(), word.shared_count());
                say!(self, "shared with {others}", "partagé avec {others}")
            }
            (Status::Repeat, Some(first)) => {
                let first = &first.text;
                say!(self, "repeats {first}", "doublon avec {first}")
            }
            (Status::Repeat, None) => say!(self, "repeat", "doublon"),
            (Status::WrongLetter, _) => {
                say!(self, "wrong letter, not {letter}", "ne commence pas par {letter}")
            }
            (Status::LoneLetter, _) => say!(self, "a lone letter", "lettre seule"),
            (Status::Rejected, _) => say!(self, "rejected", "refusé"),
            (Status::Pending(_), _) => say!(self, "pending a vote", "en attente d’un vote"),
        }
    }

    /// The question that `decision` answers, one way or the other.
    pub fn motion(&self, decision: &Decision) -> String {
        let words = self.words_of(decision);
        match decision {
            Decision::Pair { .. } | Decision::Several { .. } => {
                say!(self, "Are {words} the same word?", "{words}, est-ce le même mot ?")
            }
            Decision::Word { player: None, .. } => say!(self, "Does {words} count?", "{words} compte-t-il ?"),
            Decision::Word { player: Some(player), uses: None, .. } => {
                say!(self, "Does {words} count for {player}?", "{words} compte-t-il pour {player} ?")
            }
            Decision::Word { player: Some(player), uses: Some(uses), .. } => say!(
                self,
                "Does {words} count {uses} times for {player}?",
                "{words} compte-t-il {uses} fois pour {player} ?"
            ),
        }
    }

    fn words_of(&self, decision: &Decision) -> String {
        let mut words: Vec<_> = decision.words().iter().map(|word| self.quoted(word)).collect();
        if let Decision::Pair { player: Some(player), .. } = decision {
            let word = &words[0];
            words[0] = say!(self, "{word} on {player}’s sheet", "{word} chez {player}");
        }
        self.list(words)
    }

    pub fn grounds(&self, grounds: Grounds) -> String {
        match grounds {
            Grounds::Same(doubt) => self.reason(Verdict::Ask(doubt)),
            Grounds::Valid(Validity::Digit) => say!(
                self,
                "It starts with a digit: read it out.",
                "Il commence par un chiffre : lisez-le à voix haute."
            ),
            Grounds::Valid(Validity::Heading) => say!(
                self,
                "It may be just the player's name, or part of a title.",
                "Ce n’est peut-être que le nom du joueur, ou un bout de titre."
            ),
            Grounds::Valid(Validity::NoThing(NoThing::Stub)) => {
                say!(self, "It looks like an unfinished word.", "On dirait un mot inachevé.")
            }
            Grounds::Valid(Validity::NoThing(NoThing::Talk)) => {
                say!(self, "It seems to name no thing.", "Cela ne semble désigner aucune chose.")
            }
            Grounds::Valid(Validity::Letter(doubt)) => self.letter_doubt(doubt),
            Grounds::Valid(Validity::Homonym) => {
                say!(
                    self,
                    "The word is on the sheet already, so it must name another thing.",
                    "Le mot est déjà sur la feuille : il doit désigner autre chose."
                )
            }
        }
    }

    fn letter_doubt(&self, doubt: LetterDoubt) -> String {
        match doubt {
            LetterDoubt::Lent => say!(
                self,
                "Only a word in front of the thing has the letter.",
                "Seul un mot placé devant le nom a la bonne lettre."
            ),
            LetterDoubt::Misspelt => say!(
                self,
                "Spelt right, it would start with another letter.",
                "Bien écrit, il commencerait par une autre lettre."
            ),
            LetterDoubt::ByEar => say!(
                self,
                "Spelt right, it would start with the letter.",
                "Bien écrit, il commencerait par la bonne lettre."
            ),
            LetterDoubt::Behind => say!(
                self,
                "The thing itself starts with the letter.",
                "Le nom lui-même commence par la bonne lettre."
            ),
            LetterDoubt::InDigits => say!(
                self,
                "Read out, its number starts with the letter.",
                "Lu à voix haute, le nombre commence par la bonne lettre."
            ),
        }
    }

    pub(in crate::report) fn suggestion(&self, yes: bool) -> String {
        let answer = self.yes_or_no(yes);
        say!(self, "Suggested: {answer}.", "L’arbitre dirait {answer}.")
    }

    pub(in crate::report) fn stake(&self, question: &QuestionView) -> String {
        let points = self.count(question.stake, Noun::Point);
        let players = self.list_of(&question.players.first, question.players.count);
        say!(self, "{points} at stake for {players}.", "{points} en jeu pour {players}.")
    }

    /// A ruling as a statement, without a full stop.
    pub fn ruling(&self, ruling: &Ruling) -> String {
        let text = self.decision(&ruling.decision);
        match ruling.tally.map(|tally| (tally.pro, tally.against)) {
            Some((pro, against)) if pro == against && ruling.decision.compares() => {
                text + &say!(
                    self,
                    " ({pro} to {against}: a tie makes them one word)",
                    " ({pro} contre {against} : à égalité, c’est le même mot)"
                )
            }
            Some((pro, against)) if pro == against => {
                text + &say!(
                    self,
                    " ({pro} to {against}: a tie earns no points)",
                    " ({pro} contre {against} : une égalité ne rapporte rien)"
                )
            }
            Some((pro, against)) => text + &say!(self, " ({pro} to {against})", " ({pro} contre {against})"),
            None => text,
        }
    }

    pub fn decision(&self, decision: &Decision) -> String {
        let words = self.words_of(decision);
        match decision {
            Decision::Pair { same: true, .. } | Decision::Several { same: true, .. } => {
                say!(self, "{words} are the same word", "{words} sont le même mot")
            }
            Decision::Pair { same: false, .. } => {
                say!(self, "{words} are different words", "{words} sont deux mots différents")
            }
            Decision::Several { same: false, .. } => {
                say!(self, "{words} are different words", "{words} sont des mots différents")
            }
            Decision::Word { player: None, counts: true, .. } => {
                say!(self, "{words} counts", "{words} compte")
            }
            Decision::Word { player: None, counts: false, .. } => {
                say!(self, "{words} does not count", "{words} ne compte pas")
            }
            Decision::Word { player: Some(player), counts, uses, .. } => match (counts, uses) {
                (true, Some(uses @ 2..)) => say!(
                    self,
                    "{words} counts {uses} times for {player}",
                    "{words} compte {uses} fois pour {player}"
                ),
                (true, _) => say!(self, "{words} counts for {player}", "{words} compte pour {player}"),
                (false, Some(uses)) => say!(
                    self,
                    "{words} does not count {uses} times for {player}",
                    "{words} ne compte pas {uses} fois pour {player}"
                ),
                (false, None) => {
                    say!(self, "{words} does not count for {player}", "{words} ne compte pas pour {player}")
                }
            },
        }
    }
}
