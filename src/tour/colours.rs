//! The reason that boards with and without walls share.

use crate::reason::Reason;

/// There are `remove` too many squares of one colour. The caller fills in the other values.
pub(super) fn imbalance(remove: u32) -> Reason {
    Reason::new(
        "colours",
        "{verdict}: {dark} dark squares and {light} light, and a knight changes colour at every move. Remove {remove} of the {colour} squares.",
    )
    .with("remove", remove)
}
