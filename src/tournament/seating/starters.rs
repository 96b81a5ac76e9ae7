//! Designs that no field gives, such as Kirkman's fifteen schoolgirls. Each is one heat, from which the
//! others come by turning the players round in rings. The heats were found by a backtracking search.

use super::Tables;

pub struct Starter {
    /// A ring is a grid of so many rows and columns, each of which wraps round. It has as many players
    /// as there are heats, and whoever is left over after the last ring stays put.
    turns: (usize, usize),
    /// The first heat, table by table.
    first: &'static str,
}

pub const STARTERS: &[Starter] = &[
    Starter { turns: (1, 7), first: "14 12 3, 2 8 9, 6 10 7, 1 11 13, 5 4 0" },
    Starter { turns: (1, 9), first: "20 16 1, 19 6 11, 18 4 12, 17 5 9, 14 7 3, 0 2 8, 13 10 15" },
    Starter { turns: (1, 11), first: "23 4 16, 22 2 15, 12 13 5, 19 3 10, 17 11 20, 18 1 7, 9 6 8, 21 0 14" },
    Starter { turns: (1, 7), first: "23 19 13 1, 22 15 10 0, 21 2 18 8, 20 11 12 9, 14 17 4 16, 3 7 5 6" },
    Starter {
        turns: (3, 3),
        first: "27 18 9 8, 25 1 15 21, 3 14 24 2, 20 19 26 0, 10 11 17 22, 6 4 13 7, 12 16 23 5",
    },
    Starter {
        turns: (1, 13),
        first: "29 12 13, 28 14 10, 27 20 7, 26 22 2, 24 23 5, 18 25 21, 16 8 4, 0 11 1, 6 15 17, \
                9 3 19",
    },
    Starter {
        turns: (1, 6),
        first: "14 10 23 11 19, 20 1 21 5 27, 12 6 22 4 25, 15 3 2 8 13, 17 16 26 18 28, 9 29 24 7 0",
    },
    Starter {
        turns: (1, 11),
        first: "35 23 19 1, 34 22 12 9, 33 24 7 17, 14 27 13 30, 5 26 28 8, 18 2 29 21, 0 20 15 11, \
                25 32 31 6, 16 10 3 4",
    },
    Starter {
        turns: (1, 12),
        first: "39 26 5 19, 38 11 28 17, 37 2 29 21, 36 6 24 14, 20 12 3 25, 9 1 33 8, 0 23 22 10, \
                16 34 32 31, 13 27 15 18, 4 35 7 30",
    },
    Starter {
        turns: (1, 9),
        first: "49 32 44 10 21, 48 1 11 34 20, 47 7 14 37 33, 46 3 30 40 9, 45 4 42 22 35, \
                36 19 28 31 27, 23 8 29 0 6, 38 26 5 39 41, 17 24 25 18 12, 2 43 16 13 15",
    },
    Starter {
        turns: (1, 11),
        first: "59 30 43 15 1, 58 37 32 18 10, 57 17 50 41 6, 56 11 47 31 5, 55 12 49 28 38, \
                21 52 53 22 48, 25 36 29 8 24, 45 9 23 4 0, 13 42 40 19 20, 7 27 14 44 16, \
                35 26 34 2 51, 33 54 39 46 3",
    },
    Starter {
        turns: (1, 7),
        first: "59 29 55 40 1 46, 58 38 28 13 47 26, 57 36 34 17 43 8, 56 37 53 24 31 4, \
                35 41 39 25 18 52, 44 54 11 15 14 42, 32 0 30 22 16 19, 23 45 48 2 9 21, \
                10 27 50 33 12 51, 20 7 5 49 3 6",
    },
];

impl Starter {
    pub fn first_heat(&self) -> Tables {
        let table = |text: &str| text.split_whitespace().filter_map(|player| player.parse().ok()).collect();
        self.first.split(',').map(table).collect()
    }

    fn ring(&self) -> usize {
        self.turns.0 * self.turns.1
    }

    /// How many players stay put. They have the highest numbers, and never meet each other.
    pub fn fixed(&self) -> usize {
        self.first_heat().concat().len() % self.ring()
    }

    pub fn heats(&self) -> Vec<Tables> {
        let (rows, columns) = self.turns;
        let ring = self.ring();
        let first = self.first_heat();
        let in_rings = first.concat().len() - self.fixed();
        let turned = |player: usize, turn: usize| {
            if player >= in_rings {
                return player;
            }
            let row = (player % ring / columns + turn / columns) % rows;
            let column = (player + turn) % columns;
            player - player % ring + row * columns + column
        };
        let heat = |turn| {
            first.iter().map(|table| table.iter().map(|&player| turned(player, turn)).collect()).collect()
        };
        (0..ring).map(heat).collect()
    }
}
