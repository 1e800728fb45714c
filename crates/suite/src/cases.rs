mod boards;
mod daily;
mod klondike;
mod mistakes;
mod playing;
mod records;
mod saves;
mod tables;

pub(crate) use self::{
    boards::*, daily::*, klondike::*, mistakes::*, playing::*, records::*, saves::*, tables::*,
};
