//! The numbers of the model of what was meant. `docs/matching.md` says how they were chosen.

// How likely a word is to be on a sheet, in units that only count against each other.

/// A word's frequency counts to this power, since players reach for rarer words than writers do.
pub const FREQUENCY_POWER: f64 = 0.75;
/// Uses in a million beyond which a word is only commoner in sentences (`in`, `will`).
pub const HIGHEST_FREQUENCY: f64 = 300.0;
/// The uses in a million of a word that the corpus lacks.
pub const LOWEST_FREQUENCY: f64 = 0.02;
/// The least uses in a million of a thing or a set phrase: books say little of a `trottinette`.
pub const THING_FREQUENCY: f64 = 1.0;
/// `seau` can be seen, and `saut` hardly.
pub const THING: f64 = 4.0;
/// `clair`, against a noun.
pub const ADJECTIVE: f64 = 0.3;
/// `voit`, against a noun.
pub const OTHER_WORD: f64 = 0.05;
/// A word that the lexicon lacks (`pikachu`) is right with this weight for four letters…
pub const UNLISTED: f64 = 0.001;
/// …and this much of it for each further letter, as there are ever more ways to spell nothing.
pub const UNLISTED_LETTER: f64 = 0.3;
/// Each further word of a phrase that is no set phrase, times that word's own weight.
pub const FURTHER_WORD: f64 = 0.000_001;
/// A word of another letter than the round's, where the entry has the right one…
pub const OTHER_LETTER: f64 = 0.03;
/// …and where it has not, though the player could see that.
pub const PLAIN_WRONG_LETTER: f64 = 0.005;

// How likely a spelling is for the word meant, where the right one weighs 1.

/// `echelle`
pub const NO_ACCENTS: f64 = 0.2;
/// `chêvre`, or `marche` for `marché`
pub const WRONG_ACCENTS: f64 = 0.03;
/// `sot` for `seau`: another real word of the very same sound.
pub const HOMOPHONE: f64 = 0.05;
/// `bato`, which differs by one letter or one vowel…
pub const SAME_SOUND: f64 = 0.01;
/// …and otherwise this much of it for each edit after the first.
pub const SAME_SOUND_EDIT: f64 = 0.25;
/// `fitre` for `vitre`: sounds that children confuse. Further edits count as for the same sound.
pub const CONFUSED_SOUND: f64 = 0.001;
/// `boutaye` for `bouteille`: one sound is off, with one letter's difference…
pub const NEAR_SOUND: f64 = 0.0002;
/// …and this much of it for each further one.
pub const NEAR_SOUND_EDIT: f64 = 0.05;
/// `bandalou` for `pantalon`: one sound is off beside confused ones. Further edits count the same.
pub const FAINT_SOUND: f64 = 0.00002;
/// `trampo`: the start of a word.
pub const CLIPPED: f64 = 0.002;
/// `cro codil`: one word in several, besides any other slip…
pub const SPLIT: f64 = 0.000_01;
/// …unless it sounds alike: `map monde`.
pub const SPLIT_BY_EAR: f64 = 0.01;
/// `carote`, `giraffe`
pub const DOUBLING: f64 = 0.01;
/// `caban`, `peure`: a last letter that is often mute.
pub const MUTE_LETTER: f64 = 0.02;
/// `peiture`
pub const LEFT_OUT: f64 = 0.001;
/// `tabel`
pub const SWAPPED: f64 = 0.001;
/// `tablr`: a key beside the right one, instead of it or with it. Also one vowel for another.
pub const NEXT_KEY: f64 = 0.0003;
/// `tabxe`, with any other letter.
pub const OTHER_KEY: f64 = 0.00005;

// What the other sheets tell.

/// Players look at one picture, so a word on one sheet is this much likelier on another…
pub const SEEN_TWICE: f64 = 5.0;
/// …and gains this weight besides, however rare it is elsewhere.
pub const SEEN_AT_ALL: f64 = 1.0;
/// An entry that is no answer as spelt gives this share to the nearest word on a sheet, whatever else it
/// may be. That is enough for the table to be asked…
pub const NEIGHBOUR: f64 = 0.025;
/// …or this share, enough for a yes, if that is a thing and has its very sound: `dan` beside `dent`.
pub const SOUND_OF_A_THING: f64 = 0.3;
/// With this share for common words of its very sound, it needs no such help.
pub const EXPLAINED: f64 = 0.8;
/// On one sheet nothing is gained, and the odds are cut to this: a player seldom writes a word twice.
pub const SAME_SHEET: f64 = 0.3;

// What a built-in picture tells.

/// A word for one of its things has this weight, many times that of any other…
pub const PICTURED: f64 = 2000.0;
/// …but a word on a sheet keeps up to this share of a slip, so that the table is still asked.
pub const KEPT_IN_DOUBT: f64 = 0.04;

// Odds that two entries are one word.

/// From here the pair is kept in mind, in case the table refuses a likelier word.
pub const WORTH_KEEPING: f64 = 0.001;
/// From here the table is asked. A needless question costs less than a missed duplicate.
pub const WORTH_ASKING: f64 = 0.1;
/// From here the suggestion is yes.
pub const LIKELY: f64 = 1.0;
/// From here the question goes on the checklist.
pub const CLEAR: f64 = 2.5;

/// The uses in a million from which a thing is taken as written beside a word that sounds
/// different: `poulpe`. For other words it is each language's `everyday`.
pub const EVERYDAY_THING: f64 = 0.3;

/// Below so many uses in a million, a plural may be none: `fens`…
pub const OBSCURE: f64 = 2.0;
/// …and below so many, a noun is doubted beside a thing that is one sound from it.
pub const UNHEARD_OF: f64 = 0.5;

// Shares of an entry's guess, where its first letter is in doubt.

/// From here an entry without the letter is asked about, for the words that have it…
pub const LETTER_WORTH_ASKING: f64 = 0.2;
/// …and from here it goes on the checklist.
pub const LETTER_CLEAR: f64 = 0.9;
/// From here an entry with the letter is asked about, for a thing that lacks it.
pub const MISSPELT: f64 = 0.5;
