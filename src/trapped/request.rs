use super::Numbering;

/// A question for [`trapped`](crate::trapped). The default is the knight on the spiral, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WalkRequest {
    pub(crate) numbering: Numbering,
    pub(crate) start: u64,
    pub(crate) leaper: Option<[u64; 2]>,
    pub(crate) max_moves: u64,
}

impl Default for WalkRequest {
    fn default() -> Self {
        Self {
            numbering: Numbering::Spiral,
            start: 1,
            leaper: None,
            max_moves: 2_000_000,
        }
    }
}

impl WalkRequest {
    /// Sets how the squares are labelled.
    #[must_use]
    pub fn numbering(mut self, numbering: Numbering) -> Self {
        self.numbering = numbering;
        self
    }

    /// Sets the label of the first square, from 1 to 10,000,000.
    #[must_use]
    pub fn start(mut self, label: u64) -> Self {
        self.start = label;
        self
    }

    /// Replaces the knight, `[1, 2]`, with another leaper.
    #[must_use]
    pub fn leaper(mut self, steps: [u32; 2]) -> Self {
        self.leaper = Some(steps.map(u64::from));
        self
    }

    /// Stops the walk after this many moves: 2,000,000 unless set, and at most 10,000,000.
    #[must_use]
    pub fn max_moves(mut self, moves: u64) -> Self {
        self.max_moves = moves;
        self
    }
}
