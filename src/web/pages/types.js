// What the server sends. This file is for the type checker, and no page loads it.

/**
 * @typedef {object} State
 * @property {number} step
 * @property {"lobby" | "countdown" | "writing" | "voting" | "results" | "over"} phase
 * @property {number} round
 * @property {string | null} letter
 * @property {number | null} remaining_ms
 * @property {string | null} player
 * @property {number | null} revision
 * @property {string[]} words
 * @property {(Mark | null)[]} marks
 * @property {string} draft
 * @property {Question[]} questions
 * @property {{rank: number, player: string, team: string | null, total: number}[]} standings
 * @property {{rank: number, team: string, total: number, mean: number}[]} teams
 * @property {string | null} picture
 * @property {{text: string, missed: Spot[]} | null} finds What was found in a built-in picture, after the vote.
 * @property {string | null} picture_folder For the host.
 * @property {string[]} problems
 * @property {string[]} warnings
 * @property {boolean} is_host
 * @property {boolean} is_paused
 * @property {boolean} host_decides
 * @property {string} awaited
 * @property {{player: string, round: number, text: string, is_declined: boolean}[]} late_lists
 * @property {Seat | null} seat
 * @property {Company} [company] For a viewer with no seat.
 * @property {Settings} settings
 * @property {WallWord[]} wall
 * @property {{id: string, text: string, is_suggested: boolean}[]} rulings
 * @property {Outcome | null} outcome
 */

/**
 * @typedef {object} Settings
 * @property {string} lang
 * @property {[code: string, name: string][]} languages
 * @property {number} rounds
 * @property {number} seconds
 * @property {string} without
 * @property {"built-in" | "box" | "folder"} pictures
 * @property {{rounds: number, seconds: number, without: string, phrases: string, is_by_mean: boolean}} options For the form.
 * @property {string[]} teams
 * @property {boolean} is_by_mean
 * @property {string} folder
 */

/**
 * @typedef {object} Mark
 * @property {"wrong-letter" | "article" | "repeat" | "several" | "run-on" | "no-answer"} kind
 * @property {string[]} [parts] The words that the entry is, or may be.
 */

/** @typedef {Pick<State, "revision" | "words" | "marks">} SavedList */
/** @typedef {[name: string, at: {x: number, y: number}]} Spot In thousandths of the picture. */

/**
 * @typedef {object} Question
 * @property {string} id
 * @property {"same" | "valid"} kind
 * @property {string[]} words
 * @property {boolean} suggestion
 * @property {"phrases" | "checklist" | "doubt" | "challenge" | "rescue" | "joining" | "parting"} origin
 * @property {string} text
 * @property {string} why
 * @property {string[]} writers
 * @property {string[]} pointers
 * @property {Spot[]} spots
 * @property {Spot[1][]} pictured Where the referee knows the thing to be.
 * @property {[yes: string, no: string]} rulings The ids of those that would answer it.
 */

/**
 * @typedef {object} Seat
 * @property {number} id
 * @property {string | null} team
 * @property {boolean} may_choose_team
 * @property {boolean} is_newcomer
 * @property {boolean} may_give_name_back
 * @property {boolean} is_ready
 * @property {Record<string, boolean | undefined>} ballots
 * @property {string[]} withdrawable The ids of questions.
 * @property {ScoredWord[]} scored
 */

/**
 * @typedef {object} ScoredWord
 * @property {string} text
 * @property {string} status
 * @property {number} points
 * @property {string} why
 * @property {string | null} meant
 * @property {boolean} may_rescue
 */

/**
 * @typedef {object} WallWord
 * @property {string} text
 * @property {string[]} [spellings] The others that count as this word.
 * @property {string} status
 * @property {string[]} by
 * @property {number} count
 * @property {boolean} [may_rescue]
 */

/** @typedef {{words: string[], player: string | null}} Choice */
/** @typedef {{challenges: Choice[], partings: Choice[], joinings: Choice[]}} Choices */

/**
 * @typedef {object} Company
 * @property {string} address
 * @property {boolean} is_on_network
 * @property {boolean} is_locked
 * @property {boolean} resumes_a_round
 * @property {Guest[]} guests
 * @property {string[]} teamless
 * @property {[smallest: number, largest: number] | null} unequal_teams
 * @property {boolean} mean_would_help
 * @property {boolean} shows_picture
 * @property {number} round_to_play
 * @property {number[]} open_rounds
 * @property {Record<string, [yes: number, no: number] | undefined>} tallies
 */

/**
 * @typedef {object} Guest
 * @property {string} name
 * @property {string | null} team
 * @property {"phone" | "paper" | "freed" | "expected" | "away"} way
 * @property {boolean} is_awake
 * @property {boolean} is_ready
 * @property {boolean} is_awaited
 * @property {boolean} has_sheet
 */

/**
 * @typedef {object} Outcome
 * @property {string} title
 * @property {string} leaders
 * @property {boolean} is_provisional
 * @property {[name: string, points: number | null][]} players
 * @property {[name: string, points: number][]} teams
 */

/** @typedef {State & {seat: Seat, player: string}} SeatedState */
/** @typedef {State & {company: Company}} ScreenState */

export {};
