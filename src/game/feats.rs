//! How far a pipe has got with its level's feat.

use super::{Check, Feat, FeatKind, Game, Goal, Item, Pos, Requirement, Round, Side, Step, Tile};

impl Game {
    /// Its level's feat, if it has been won with that, with no hint and not in practice.
    pub fn feat_done(&self) -> Option<Feat> {
        let round = self.round();
        let counts = round.is_passed() && !self.is_hinted() && !self.is_practice();
        (round.terms().feat).filter(|feat| counts && round.check_feat(*feat).is_met())
    }
}

impl Round {
    /// By the pipe as it lies. A feat that forbids something is met for as long as that is not done.
    pub fn check_feat(&self, feat: Feat) -> Check {
        let steps = Vec::from_iter(self.route().skip(1));
        let tile = |step: &Step| self.board().get(step.pos).unwrap_or_default();
        let pipes = Vec::from_iter(steps.iter().filter(|step| tile(step).piece().is_some()));
        let holds = |is_so: bool| (usize::from(is_so), 1);
        let number = feat.number() as usize;
        let (done, wanted) = match feat.kind() {
            FeatKind::NoLoosePieces => holds(self.dry_pieces().all(|pos| self.is_joined(pos))),
            FeatKind::NoReplacing => holds(self.tally().count(Item::Replaced) == 0),
            FeatKind::Crossings => (pipes.len() - self.joined(), number),
            FeatKind::LongPipe => (self.joined(), number),
            FeatKind::ShortPipe => holds(self.joined() <= number),
            FeatKind::StraightRun => {
                let runs = pipes.split(|step| step.entry != Some(step.exit.opposite()));
                (runs.map(<[_]>::len).max().unwrap_or(0), number)
            }
            FeatKind::OneWayPipes => {
                let arrows = pipes.iter().filter_map(|step| tile(step).piece()?.arrow());
                (arrows.count(), number)
            }
            FeatKind::Gaps => {
                let comes_by_gap =
                    |step: &&Step| (step.entry).is_some_and(|it| self.board().is_gap(step.pos, it));
                (steps.iter().filter(comes_by_gap).count(), number)
            }
            FeatKind::EveryEdge => {
                let is_touched = |side: &Side| self.route().any(|it| self.is_at(*side, it.pos));
                (Side::ALL.into_iter().filter(is_touched).count(), 4)
            }
            FeatKind::NoEdge => {
                let is_at_edge = |pos| Side::ALL.into_iter().any(|side| self.is_at(side, pos));
                holds(!pipes.iter().any(|step| is_at_edge(step.pos)))
            }
            FeatKind::Fill(goal) => self.filled_before(goal, None),
            FeatKind::ReservoirsFirst => self.filled_before(Goal::Reservoirs, Some(Goal::Pumps)),
            FeatKind::BonusPipesFirst => {
                self.filled_before(Goal::BonusPipes, Some(Goal::Reservoirs))
            }
        };
        // On a board that has nothing to fill, it cannot be done.
        let wanted = wanted.max(1);
        Check {
            requirement: Requirement::Feat(feat),
            done: done.min(wanted) as u32,
            wanted: wanted as u32,
        }
    }

    fn is_at(&self, edge: Side, pos: Pos) -> bool {
        self.board().neighbour(pos, edge).is_none() || self.board().is_gap(pos, edge)
    }

    /// How many fixtures of a kind the pipe comes to before any of a `later` kind, and how many there are.
    fn filled_before(&self, goal: Goal, later: Option<Goal>) -> (usize, usize) {
        let kind_at = |pos| Goal::of_tile(self.board().get(pos)?);
        let in_time = self.route().map(|step| step.pos);
        let in_time =
            Vec::from_iter(in_time.take_while(|pos| later.is_none() || kind_at(*pos) != later));
        let is_wanted = |(_, tile): &(Pos, Tile)| Goal::of_tile(*tile) == Some(goal);
        let wanted = Vec::from_iter(self.board().cells().filter(is_wanted));
        let filled = wanted.iter().filter(|(pos, _)| in_time.contains(pos));
        (filled.count(), wanted.len())
    }
}
