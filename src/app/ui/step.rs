//! Going to the previous or the next of several things.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    Back,
    Forward,
}

impl Step {
    /// The index next to `index` among `count`, wrapping around.
    pub(crate) const fn around(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => (index + count - 1) % count,
            Self::Forward => (index + 1) % count,
        }
    }
}
