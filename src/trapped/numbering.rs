//! The ways to label an endless board.

/// How the squares are labelled. Label 1 is at (0, 0).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbering {
    /// A square spiral over the plane (OEIS A316667).
    #[default]
    Spiral,
    /// A quadrant, in square shells round its corner (OEIS A344230).
    Shells,
    /// A quadrant, by its diagonals (OEIS A316588).
    Diagonals,
    /// A diamond spiral over the plane (OEIS A329022).
    Diamond,
}

impl Numbering {
    pub(crate) const NAMES: [(&str, Self); 4] = [
        ("spiral", Self::Spiral),
        ("shells", Self::Shells),
        ("diagonals", Self::Diagonals),
        ("diamond", Self::Diamond),
    ];

    /// `None` off a quadrant.
    pub(crate) fn label(self, _x: i32, _y: i32) -> Option<u64> {
        None
    }
}
