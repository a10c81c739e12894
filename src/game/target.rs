//! The scores that a player can aim for.

use super::{Day, Scene, daily};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prize {
    /// Two or three.
    Stars(u32),
    Par(Day),
    /// What a board of a run must score.
    Pass,
    /// The player's own best so far.
    Best,
    /// What the ghost ends with.
    Ghost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Target {
    pub prize: Prize,
    pub score: i64,
}

impl Target {
    /// Those that are still within reach of the game in `scene`, lowest first. A ghost takes the place of the best.
    pub fn all_in(scene: &Scene, best: Option<i64>, ghost: Option<i64>) -> Vec<Self> {
        let star_scores = scene.round.terms().star_scores.into_iter().flatten();
        let stars = (2..=scene.most_stars()).map(Prize::Stars).zip(star_scores);
        let par = scene
            .setup
            .day()
            .map(|day| (Prize::Par(day), daily::par(day)));
        let pass = scene.round.terms().target.map(|score| (Prize::Pass, score));
        // A best is for a whole run, and so would dwarf one board's target.
        let best = best.filter(|_| pass.is_none() && ghost.is_none());
        let best = best.map(|score| (Prize::Best, score));
        let ghost = ghost.map(|score| (Prize::Ghost, score));
        let all = stars.chain(par).chain(pass).chain(best).chain(ghost);
        let mut targets = Vec::from_iter(all.map(|(prize, score)| Self { prize, score }));
        targets.sort_by_key(|target| target.score);
        targets
    }
}
