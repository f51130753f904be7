//! What regions look like: each has a colour that its neighbours lack, and a number if there is
//! room for one.

mod colours;
mod labels;
mod sample;

pub(super) use colours::RegionColours;
pub(super) use labels::region_labels;
