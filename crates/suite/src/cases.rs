mod boards;
mod clock;
mod coach_and_par;
mod daily;
mod kinds;
mod klondike;
mod marathons;
mod mistakes;
mod playing;
mod records;
mod saves;
mod stars;
mod tables;

pub(crate) use self::{
    boards::*, clock::*, coach_and_par::*, daily::*, kinds::*, klondike::*, marathons::*,
    mistakes::*, playing::*, records::*, saves::*, stars::*, tables::*,
};
