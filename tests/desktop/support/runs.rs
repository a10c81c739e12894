//! A run of Watershed that is well under way.

use spillway::internals::game::{
    Choice, Game, GameSettings, Loadout, Mode, Quantity, Setup, planner,
};

/// At the start of this board, with both tools among its upgrades.
pub fn run_with_tools(board: u32, settings: GameSettings) -> Game {
    let tools =
        |held: Loadout| held.amount(Quantity::Pockets) + held.amount(Quantity::Turns).min(1);
    let play = |seed| {
        let setup = Setup::new(Mode::Watershed, seed, settings).on_chosen_seed();
        let mut game = Game::new(setup, Game::id_from(rand::random()));
        while game.level_number() < board && !game.is_over() {
            planner::play_round(&mut game, planner::Skill::Best);
            let mut choices = game.choices();
            let tools_after = |choice: &Choice| game.loadout().after(*choice).map(tools);
            let most = choices.iter().map(tools_after).max().flatten();
            choices.retain(|choice| tools_after(choice) == most);
            game.choose(planner::best_choice(&game, &choices));
        }
        game
    };
    let is_fit = |game: &Game| {
        game.lives() == 2 && tools(game.loadout()) == 2 && game.stock().unwrap().can_turn()
    };
    (1..100).map(play).find(is_fit).unwrap()
}
