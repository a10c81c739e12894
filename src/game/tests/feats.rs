//! What each feat asks for, its line in a level's text, and that each of the campaign's can be done.

use super::*;

fn progress(feat: &str, drawing: &[&str]) -> (u32, u32) {
    let check = laid(&Rules::STANDARD, TERMS, drawing).check_feat(Feat::parse(feat).unwrap());
    (check.done, check.wanted)
}

#[test]
fn each_feat_counts_what_it_says() {
    let looped: &[&str] = &["..┌┐.", ">─┼┘.", "..│..", "....─"];
    let inland: &[&str] = &[".....", ">─┐..", "..└─O", "....."];
    let fixtures: &[&str] = &[">RBPR→", "B....."];
    for (feat, drawing, expected) in [
        ("no loose pieces", looped, (0, 1)),
        ("no loose pieces", inland, (1, 1)),
        ("2 crossings", looped, (1, 2)),
        ("9 pieces", looped, (6, 9)),
        ("at most 6 pieces", looped, (1, 1)),
        ("at most 5 pieces", looped, (0, 1)),
        ("5 in a line", looped, (2, 5)),
        ("9 in a line", fixtures, (5, 9)),
        ("2 one-way pipes", fixtures, (1, 2)),
        ("2 gaps", &["~─┐>─", "...."], (1, 2)),
        ("every edge", looped, (2, 4)),
        ("no edge", looped, (0, 1)),
        ("no edge", inland, (1, 1)),
        ("fill bonus pipes", fixtures, (1, 2)),
        ("fill pumps", looped, (0, 1)),
        ("reservoirs before pumps", fixtures, (1, 2)),
        ("reservoirs before pumps", &[">RRP"], (2, 2)),
        ("bonus pipes before reservoirs", fixtures, (0, 2)),
    ] {
        assert_eq!(progress(feat, drawing), expected, "{feat}");
    }
    let (mut round, feat) = (
        laid(&Rules::STANDARD, TERMS, inland),
        Feat::parse("no replacing").unwrap(),
    );
    assert!(round.check_feat(feat).is_met());
    round.place(Pos::new(1, 1), Piece::Cross, &mut Vec::new());
    assert!(!round.check_feat(feat).is_met());
}

#[test]
fn a_feat_is_a_line_of_a_levels_text_in_format_3() {
    let plain = Level::blank().to_string();
    assert!(!plain.contains("format"));
    for kind in FeatKind::ALL {
        let mut level = Level::blank();
        level.terms.feat = Some(Feat::usual(kind, 12));
        let text = level.to_string();
        assert!(text.starts_with("format 3\n") && level.plays_like(&Level::blank()));
        assert_eq!(text.parse(), Ok(level));
    }
    let read = |line: &str| {
        format!("{line}\n{plain}")
            .parse::<Level>()
            .map(|it| it.terms.feat)
    };
    assert_eq!(
        read("Feat  1 Crossing"),
        Ok(Some(Feat::new(FeatKind::Crossings, 1)))
    );
    for wrong in [
        "feat",
        "feat 0 gaps",
        "feat 193 pieces",
        "feat 3 no edge",
        "feat three crossings",
    ] {
        assert_eq!(
            read(wrong),
            Err(LevelError {
                line: 1,
                fault: LevelFault::UnknownFeat
            }),
            "{wrong}"
        );
    }
    let puzzle = format!("feat no edge\n{}", Level::blank_puzzle());
    assert_eq!(
        puzzle.parse::<Level>().unwrap_err().fault,
        LevelFault::NotForAPuzzle
    );
}

/// `examples/feats.rs` finds these games.
#[test]
fn a_record_proves_the_feat_of_each_level_of_the_campaign() {
    for level in campaign::levels() {
        let text = std::fs::read_to_string(format!("tests/feats/{}.json", level.number)).unwrap();
        // As a challenge it is dealt afresh, from today's level and its seed.
        let proof = Challenge::of(&Record::from_json(&text).unwrap())
            .unwrap()
            .ghost;
        let game = proof.record().restore().unwrap();
        assert_eq!(game.setup().campaign_level(), Some(level.number));
        assert_eq!(game.setup().settings, GameSettings::DEFAULT);
        assert!(
            level.terms.feat.is_some() && game.feat_done() == level.terms.feat,
            "{}",
            level.number
        );
        assert!(
            proof.rounds[0]
                .moves
                .windows(2)
                .all(|pair| pair[1].at - pair[0].at >= 1500)
        );

        let mut hinted = game;
        hinted.mark_hinted();
        assert_eq!(hinted.feat_done(), None);
    }
}
