mod playing;
mod records;
mod saves;

pub(crate) use self::{playing::*, records::*, saves::*};
