//! Seeded random numbers for the stress generator and the tests, so that every run repeats.

/// A linear congruential generator with Knuth's MMIX constants; the field is the seed.
pub struct Random(pub u64);

impl Random {
    /// A number from 0 to `limit - 1`.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit // The low bits repeat too soon.
    }

    /// Gives tiles 1 to 8 new names, the same in both boards, which keeps the question's answer.
    pub fn rename_tiles(&mut self, question: [[u8; 9]; 2]) -> [[u8; 9]; 2] {
        let mut names = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        for tile in 2..9 {
            names.swap(tile, 1 + self.below(tile));
        }
        question.map(|board| board.map(|tile| names[usize::from(tile)]))
    }
}
