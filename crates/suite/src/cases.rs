mod klondike;
mod playing;
mod records;
mod saves;

pub(crate) use self::{klondike::*, playing::*, records::*, saves::*};
