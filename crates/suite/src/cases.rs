mod boards;
mod clock;
mod daily;
mod kinds;
mod klondike;
mod mistakes;
mod playing;
mod records;
mod saves;
mod tables;

pub(crate) use self::{
    boards::*, clock::*, daily::*, kinds::*, klondike::*, mistakes::*, playing::*, records::*,
    saves::*, tables::*,
};
