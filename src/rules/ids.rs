//! The numbers that name the parts of a round. Each has a type of its own, so that one cannot be
//! used for another. They mean nothing in any other round, or after its sheets have changed.

index_vec::define_index_type! {
    /// A player who has a sheet in the round. Players are numbered in the order of their names.
    pub struct PlayerId = u32;
}

index_vec::define_index_type! {
    /// One entry on one sheet. Slots are numbered by player, then as written.
    pub struct SlotId = u32;
}

index_vec::define_index_type! {
    /// The forms that count as one word. A round has room for as many groups as it has forms and splits.
    pub struct GroupId = u32;
}

index_vec::define_index_type! {
    /// A ruling, numbered as it stands in the round's list.
    pub struct RulingId = u32;
}
