//! A challenge's code: what it holds, what it survives, and what is refused.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::game::planner::{self, Skill};
use crate::game::puzzles::Size;
use crate::game::tests::{any_game, at_pace, new_game, seeded, untimed_game};
use crate::game::{
    Command, Game, GameSettings, Level, Mode, Pace, Piece, Pos, PuzzleId, Setup, Week, campaign,
};

fn played(mut game: Game, skill: Skill) -> Game {
    planner::play(&mut game, skill);
    game
}

fn code_of(game: &Game) -> String {
    Challenge::of(&game.record()).unwrap().code
}

fn usual_code() -> String {
    code_of(&played(new_game(Mode::Campaign, 6), Skill::Casual))
}

#[test]
fn each_kind_of_game_comes_back_with_its_boards_and_its_result() {
    let mut named = Level::blank();
    named.rename("Zoë’s <b>ditch</b>");
    named.terms.tile_ms = 2333;
    let untimed = GameSettings {
        delay_ms: None,
        ..GameSettings::DEFAULT
    };
    let own = Pace::ALL.map(at_pace).into_iter().chain([untimed]);
    let mut games = Vec::from_iter(own.map(|settings| Game::on_level(&named, 5, settings, 1)));
    games.push(Game::on_level(
        &Level::blank_puzzle(),
        5,
        at_pace(Pace::Brisk),
        1,
    ));
    let puzzles = [PuzzleId::Named(9), PuzzleId::Dealt(Size::Small, 4)];
    games.extend(puzzles.map(|id| Game::new(Setup::of_puzzle(id), 1)));
    games.push(Game::new(Setup::of_week(Week(202701), untimed), 1));
    games.extend(
        Mode::listed()
            .filter(|it| it.has_ghosts())
            .map(|it| new_game(it, 3)),
    );
    for mut game in games {
        game.mark_hinted();
        let game = played(game, Skill::Beginner);
        let ghost = Challenge::read(&code_of(&game)).unwrap().ghost;
        assert_eq!((ghost.finish, ghost.finish.hints), (game.finish(), 1));
        assert_eq!(ghost.level_name, game.level_name());
        let boards = |record: Record| {
            Vec::from_iter(record.finished_rounds().iter().map(|it| it.board().clone()))
        };
        assert_eq!(boards(ghost.record()), boards(game.record()));
    }
}

#[test]
fn a_game_for_two_and_the_lesson_make_no_challenge() {
    for mode in [Mode::Together, Mode::Versus, Mode::Lesson] {
        let mut game = new_game(mode, 1);
        game.give_up(&mut Vec::new());
        assert!(Challenge::of(&game.record()).is_err(), "{mode:?}");
    }
}

#[test]
fn a_record_whose_board_or_pieces_are_not_its_seeds_makes_no_challenge() {
    let honest = played(new_game(Mode::Campaign, 6), Skill::Best).record();
    let forgeries: [fn(&mut Record); 4] = [
        |record| record.rounds[0].pieces[0].fill(Piece::Cross),
        |record| record.rounds[0].terms.tile_ms *= 2,
        |record| record.rounds[0].board = campaign::level(8).unwrap().board.clone(),
        |record| record.notes.seed = Some(7),
    ];
    for forge in forgeries {
        let mut record = honest.clone();
        forge(&mut record);
        assert_eq!(Challenge::of(&record), Err(ChallengeFault::OtherBoard));
        // Nor is it taken from somebody who packs it by hand.
        let bytes = postcard::to_allocvec(&Packed::of(&record).unwrap()).unwrap();
        assert_eq!(
            Challenge::read(&code::write(&bytes)),
            Err(ChallengeFault::OtherBoard)
        );
    }
}

#[test]
fn a_week_cannot_be_sent_on_easier_terms() {
    let mut record = played(new_game(Mode::Watershed, 202701), Skill::Beginner).record();
    record.notes.weekly = true;
    let bytes = postcard::to_allocvec(&Packed::of(&record).unwrap()).unwrap();
    assert_eq!(
        Challenge::read(&code::write(&bytes)),
        Err(ChallengeFault::Altered)
    );
}

#[test]
fn a_code_that_unpacks_past_the_limits_is_refused() {
    let bomb = code::write(&vec![0; 16 << 20]);
    assert_eq!(Challenge::read(&bomb), Err(ChallengeFault::TooLong));

    let mut game = untimed_game(Mode::Classic, 1);
    game.apply(Command::Place(Pos::new(4, 3)), &mut Vec::new());
    let mut record = game.record();
    record.rounds[0].moves = vec![record.rounds[0].moves[0]; Ghost::MOST_MOVES + 1];
    assert_eq!(Challenge::of(&record), Err(ChallengeFault::TooLong));
    let bytes = postcard::to_allocvec(&Packed::of(&record).unwrap()).unwrap();
    assert_eq!(
        Challenge::read(&code::write(&bytes)),
        Err(ChallengeFault::TooLong)
    );
}

#[test]
fn a_reply_is_taken_before_the_challenge_that_it_quotes_and_two_alike_are_refused() {
    let (first, reply) = (
        usual_code(),
        code_of(&played(new_game(Mode::Campaign, 6), Skill::Best)),
    );
    let read = |text: String| Challenge::read(&text);
    assert_eq!(
        read(format!("{reply}\n\nSam wrote:\n> {first}")),
        read(reply.clone())
    );
    assert_eq!(read(format!("> > {first}\n> {reply}")), read(reply.clone()));
    assert_eq!(
        read(format!("{first}\nAgain: {first}")),
        read(first.clone())
    );
    assert_eq!(
        read(format!("{first}\n{reply}")),
        Err(ChallengeFault::Several)
    );
    assert_eq!(
        read(format!("{}…\n> {first}", &reply[..40])),
        Err(ChallengeFault::CutShort)
    );
}

#[test]
fn a_later_format_says_so_and_talk_is_no_code() {
    assert!(Challenge::read(&format!("My SPW1 Arcade code: {}", usual_code())).is_ok());
    let later = usual_code().replacen("SPW1", "SPW2", 1);
    assert_eq!(Challenge::read(&later), Err(ChallengeFault::NewerFormat(2)));
    assert_eq!(
        Challenge::read("SPW is short for it"),
        Err(ChallengeFault::Missing)
    );
}

/// What a chat or a mail program may do to a message.
fn mangling() -> impl Strategy<Value = Mangling> {
    let pick = |all: &'static [&'static str]| prop::sample::select(all);
    let around = pick(&["", "`", "```\n", "**", "_", "||", "~~", "\""]);
    let ending = pick(&[
        "\n", "\r\n", "\r", " \n", "=\r\n", "-\n", "\u{200b}", "\u{ad}", " ", "\\\n", "<br>",
    ]);
    let quoting = pick(&["", "> ", ">>", "&gt; ", "> > ", "    ", "| ", "\t"]);
    let talk = "[a-zA-Z0-9 ,.!?:+/#@()é日\n-]{0,80}";
    (around, ending, quoting, 5..90_usize, [talk, talk]).prop_map(
        |(around, ending, quoting, width, talk)| Mangling {
            around,
            ending,
            quoting,
            width,
            talk,
        },
    )
}

#[derive(Debug)]
struct Mangling {
    around: &'static str,
    ending: &'static str,
    quoting: &'static str,
    width: usize,
    talk: [String; 2],
}

impl Mangling {
    fn of(&self, code: &str) -> String {
        let Self {
            around,
            ending,
            quoting,
            talk: [before, after],
            ..
        } = self;
        let letters = Vec::from_iter(code.chars());
        let lines = letters.chunks(self.width).map(String::from_iter);
        let wrapped = Vec::from_iter(lines).join(&format!("{ending}{quoting}"));
        format!("{before}\n{quoting}{around}{wrapped}{around}{after}")
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_game_of_one_player_comes_back_as_it_was((mut game, _) in any_game()) {
        prop_assume!(game.mode().has_ghosts());
        game.give_up(&mut Vec::new());
        let ghost = Challenge::read(&code_of(&game)).unwrap().ghost;
        prop_assert_eq!(Challenge::id_of(&code_of(&game)), Some(ghost.id));
        prop_assert_eq!(ghost.rounds, game.record().rounds);
        prop_assert_eq!(ghost.finish, game.finish());
    }

    #[test]
    fn a_code_survives_talk_wrapping_quoting_and_markdown(mangling in mangling()) {
        static CODE: LazyLock<String> = LazyLock::new(usual_code);
        prop_assert_eq!(Challenge::read(&mangling.of(&CODE)), Ok(Challenge::read(&CODE).unwrap()));
    }

    #[test]
    fn a_code_that_is_cut_or_altered_is_refused_with_that_cause(
        mangling in mangling(),
        place in any::<prop::sample::Index>(),
        letter in "[a-zA-Z0-9+/]",
    ) {
        static CODE: LazyLock<String> = LazyLock::new(usual_code);
        let place = 5 + place.index(CODE.len() - 6);
        let (start, end) = CODE.split_at(place);
        for cut in [start.to_owned(), format!("{start}… Read more")] {
            prop_assert_eq!(Challenge::read(&cut), Err(ChallengeFault::CutShort));
        }
        let changed = [
            start.to_owned(),
            format!("{start}{letter}{}", &end[1..]),
            format!("{start}{letter}{end}"),
            format!("{start}{}", &end[1..]),
        ];
        for code in changed.iter().filter(|code| !code.starts_with(&*CODE)) {
            let fault = Challenge::read(&format!("{}.", mangling.of(code))).err();
            prop_assert!(matches!(fault, Some(ChallengeFault::CutShort | ChallengeFault::Altered)), "{fault:?}");
        }
    }

    /// These have the right sum, as if somebody had made them by hand.
    #[test]
    fn whatever_is_packed_is_refused_or_is_a_game_that_was_played_by_the_rules(
        (mut game, _) in any_game(),
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        prop_assume!(game.mode().has_ghosts());
        game.give_up(&mut Vec::new());
        let mut bytes = code::read(&code_of(&game)).unwrap();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(Challenge { ghost, .. }) = Challenge::read(&code::write(&bytes)) {
            let record = Record::from_json(&ghost.record().to_json()).unwrap();
            prop_assert_eq!(record.outcome().score, ghost.finish.score);
            prop_assert_eq!(Challenge::of(&record).unwrap().ghost.rounds, ghost.rounds);
        }
    }

    #[test]
    fn no_text_is_a_challenge_by_chance(text in "(SPW[0-9]?A{0,3}|[a-zA-Z0-9+/]{0,30}|\\PC{0,5}|\n> ){0,12}") {
        prop_assert!(Challenge::read(&text).is_err());
    }
}
