//! Words an adventure's result: its score, its killer, and the line that a player can share.

use super::{About, Text, lists};
use crate::adventure::journey::Kind;
use crate::arithmetic::bounded;
use crate::content::Content;
use crate::past::{Harm, Killer, Marks, Record, Score};
use crate::profile::HistoryEntry;

/// Each part that scored, with its points. Its line says what it was for.
pub fn score_parts(score: Score, record: &Record, abyss: u8) -> Vec<(About, i32)> {
    let number = |count: u32| bounded(count.into());
    let why = |part: &str| Text::new(format!("score.{part}.text"));
    let parts = [
        ("depth", "ui.stairs_down", score.depth, why("depth").with("amount", number(record.bosses))),
        ("speed", "ui.swift", score.speed, why("speed")),
        (
            "sharp",
            "ui.sharp",
            score.sharp,
            why("sharp").with("digs", number(record.sharp_digs)).with("cuts", number(record.cuts)),
        ),
        ("blow", "shard.attack", score.blow, why("blow").with("amount", number(record.best_blow))),
        ("abyss", "ui.abyss", score.abyss, why("abyss").with("amount", i32::from(abyss))),
    ];
    let about = |(part, icon, points, why): (&str, &str, i32, Text)| {
        (About { icon: icon.into(), name: Text::new(format!("score.{part}")), lines: vec![why] }, points)
    };
    parts.into_iter().filter(|&(_, _, points, _)| points > 0).map(about).collect()
}

/// The enemy, with how it was done. A profile may name what a removed mod had, so no entry is looked up.
pub fn killer(Killer { enemy, by, damage }: Killer) -> About {
    let text = Text::variant("killer", by).with("enemy", Text::name(enemy)).with("amount", damage);
    let how = match by {
        Harm::Move(id) => text.with("name", Text::name(id)),
        Harm::Stir(id) => text.with("name", Text::name(id)),
        Harm::Status(id) => text.with("name", Text::name(id)),
        Harm::Backlash | Harm::Other => text,
    };
    About::entry(enemy, vec![how])
}

pub fn marks(marks: Marks) -> Vec<About> {
    let all = [
        (marks.first_try, "first_try", "ui.tick"),
        (marks.repeat, "repeat", "ui.replay"),
        (marks.aided, "aided", "ui.assist"),
    ];
    let about = |(_, mark, icon): (bool, &str, &str)| About {
        icon: icon.into(),
        name: Text::new(format!("mark.{mark}")),
        lines: vec![Text::new(format!("mark.{mark}.text"))],
    };
    all.into_iter().filter(|&(is_set, ..)| is_set).map(about).collect()
}

/// One line. It holds the seed where another player could play the same adventure, and never the explorer's name.
pub fn result_line(content: &Content, entry: &HistoryEntry) -> Text {
    let seed = Text::variant("result", entry.kind).with("seed", entry.seed.replace(char::is_control, " "));
    let mut parts = vec![Text::new("game.title")];
    parts.extend(entry.challenge.map(Text::name));
    parts.extend((entry.kind != Kind::Fresh).then_some(seed));
    parts.push(Text::name(entry.explorer));
    parts.extend((entry.abyss > 0).then(|| super::abyss(content, entry.abyss).name));
    parts.push(Text::variant("result", entry.ending).with("level", bounded(entry.level.into())));
    parts.extend(entry.score.map(|score| {
        Text::new("result.points").with("amount", score.total()).with("blow", bounded(entry.record.best_blow.into()))
    }));
    parts.extend(marks(entry.marks).into_iter().map(|mark| mark.name));
    lists::linked("result.and", parts).expect("the game's name is always a part")
}
