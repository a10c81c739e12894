//! What to render: the orders that the model would give, each at its time.

use spillway::internals::game::planner::{self, Skill};
use spillway::internals::game::puzzles::{self, Hint};
use spillway::internals::game::{
    Command, Danger, Game, GameSettings, Millis, Mode, Outlook, PuzzleId, Replay, Scenery, Setup,
    TrayMove, campaign,
};
use spillway::internals::sound::{Order, Orientation, Sound, Theme};

pub const TEN_MINUTES: Millis = 600_000;
const FRAME_MS: Millis = 20;
/// About as long as a player looks at a result.
const BETWEEN_GAMES_MS: Millis = 4000;

pub const EFFECTS: [Sound; 17] = {
    use Sound::*;
    [
        Place,
        Replace,
        Refuse,
        Countdown,
        Fill(99),
        Fill(0),
        Drip(4),
        Rush(1500),
        Crossing,
        Warning,
        DeadEnd,
        Beat(Danger(1)),
        Beat(Danger::GREATEST),
        GoalMet,
        Complete,
        RoundWon,
        Spill,
    ]
};

#[derive(Clone, Default)]
pub struct Programme(pub Vec<(Millis, Order)>);

impl Programme {
    /// One after another, and cut off at `limit`.
    pub fn of_replays(replays: impl IntoIterator<Item = Replay>, limit: Millis) -> Self {
        let (mut programme, mut start) = (Self::default(), 0);
        for replay in replays {
            if start >= limit {
                break;
            }
            let length = replay.length();
            programme.watch(replay, start, limit);
            start += length + BETWEEN_GAMES_MS;
        }
        programme.0.push((start.min(limit), Order::Hush));
        programme
    }

    /// The built-in players take turns at the chapter's levels, or at Classic for the plain board.
    pub fn of_landscape(scenery: Scenery, first_seed: u64, length: Millis) -> Self {
        let chapter = (0..campaign::CHAPTERS).find(|it| Scenery::of_chapter(*it) == scenery);
        let play = |seed: u64| {
            let setup = |mode| Setup::new(mode, seed, GameSettings::DEFAULT);
            let level = |chapter| {
                campaign::levels_of(chapter).start() + seed as u32 % campaign::LEVELS_PER_CHAPTER
            };
            let setup = chapter.map_or(setup(Mode::Classic), |it| {
                setup(Mode::Campaign).at_level(level(it))
            });
            let mut game = Game::new(setup, 0);
            planner::play_round(
                &mut game,
                [Skill::Beginner, Skill::Casual][seed as usize % 2],
            );
            Replay::of(&game)
        };
        Self::of_replays((first_seed..).filter_map(play), length)
    }

    /// Solved in bursts, with a long thought before each.
    pub fn of_puzzle() -> Self {
        let mut game = Game::new(Setup::of_puzzle(PuzzleId::Named(16)), 0);
        for wait in [20_000, 900, 1200, 700].into_iter().cycle() {
            let Hint::Right(pos, piece) = puzzles::hint(game.round(), &|| true) else {
                break;
            };
            game.advance(wait, &mut Vec::new());
            game.apply(Command::Tray(TrayMove::Lay(pos, piece)), &mut Vec::new());
            if game.round().is_fast() {
                break;
            }
        }
        game.give_up(&mut Vec::new());
        Self::of_replays(Replay::of(&game), Millis::MAX)
    }

    pub fn of_theme(theme: Theme) -> Self {
        Self(vec![(0, Order::Recite(theme, usize::MAX))])
    }

    /// Each three times, from the left, the middle and the right.
    pub fn of_effects() -> Self {
        let thrice = EFFECTS
            .into_iter()
            .flat_map(|sound| [0.0, 0.5, 1.0].map(|across| Order::Play(sound, across)));
        Self((0..).step_by(1500).zip(thrice).collect())
    }

    fn watch(&mut self, mut replay: Replay, start: Millis, limit: Millis) {
        let mut before: Option<(u32, Outlook)> = None;
        for time in (0..replay.length().min(limit - start)).step_by(FRAME_MS as usize) {
            let mut give = |order| self.0.push((start + time, order));
            let mut events = Vec::new();
            let mut scenes = replay.play_on(time, usize::MAX, &mut events);
            let scene = replay.scene();
            let outlook = Outlook::of(&scene);
            let same_round = before
                .take()
                .filter(|(round, _)| *round == scene.round_number);
            let news = same_round
                .as_ref()
                .map_or(Vec::new(), |(_, it)| outlook.news_since(it));
            if same_round.is_none() {
                give(Order::Begin(scene.clone().into()));
            }
            for (sound, across) in Sound::all_of(&scene, &events, &news, Orientation::AsRecorded) {
                give(Order::Play(sound, across));
            }
            before = Some((scene.round_number, outlook));
            if same_round.is_none() || !events.is_empty() || time % 500 == 0 {
                scenes.push(scene);
                give(Order::Follow(scenes));
            }
        }
    }
}
