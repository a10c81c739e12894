//! How much work a search may do.

const STEPS_BETWEEN_ASKING: u64 = 1024;

pub struct Budget<'a> {
    pub spent: u64,
    most: u64,
    is_wanted: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(most: u64, is_wanted: &'a dyn Fn() -> bool) -> Self {
        Self {
            spent: 0,
            most,
            is_wanted,
        }
    }

    /// Pays for one step. `None` if the search must give up.
    pub fn spend(&mut self) -> Option<()> {
        self.spent += 1;
        let is_time_to_ask = self.spent.is_multiple_of(STEPS_BETWEEN_ASKING);
        (self.spent <= self.most && (!is_time_to_ask || (self.is_wanted)())).then_some(())
    }
}
