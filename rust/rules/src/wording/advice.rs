//! Puts hints and post-mortems into a sentence.

use mines::{Position, Proof, Reasoning, Seen};

use super::{Text, runes, tag};
use crate::arithmetic::amount;
use crate::protocol::{Advice, Sharp};

pub fn advice(advice: &Advice, position: &Position) -> Text {
    let proof = match advice {
        Advice::Hint(proof) | Advice::Missed(proof) | Advice::Sharp(Sharp { proof, .. }) => Some(proof),
        Advice::Gamble { instead, .. } => instead.as_ref(),
    };
    proof.into_iter().fold(sentence(advice, position), |text, proof| runes::explained(text, proof, position))
}

fn sentence(advice: &Advice, position: &Position) -> Text {
    match advice {
        Advice::Hint(proof) => Text::new("advice.hint").with("reason", reason(proof, position)),
        Advice::Missed(proof) => Text::new("advice.missed").with("reason", reason(proof, position)),
        Advice::Sharp(dig) => sharp(dig),
        Advice::Gamble { percent: Some(100), .. } => Text::new("advice.known"),
        Advice::Gamble { percent: Some(0), .. } => Text::new("advice.known_safe"),
        Advice::Gamble { mistake, percent, instead, .. } => {
            let odds = match percent {
                Some(percent) => Text::variant("odds", mistake).with("percent", i32::from(*percent)),
                None => Text::new("odds.unknown"),
            };
            let key = match instead {
                Some(proof) if proof.clues.is_empty() => "advice.overlooked",
                Some(_) => "advice.needless",
                None => "advice.gamble",
            };
            Text::new(key).with("odds", odds)
        }
    }
}

fn reason(proof: &Proof, position: &Position) -> Text {
    let clue = |at: usize| proof.clues.get(at).map(|&clue| position.cells[clue]);
    let number = |at: usize| match clue(at) {
        Some(Seen::Number(number) | Seen::Rune(_, number)) => i32::from(number),
        _ => 0,
    };
    let kind = match proof.reasoning {
        Reasoning::OneNumber if matches!(clue(0), Some(Seen::Rune(..))) => "rune".into(),
        Reasoning::OneNumber if number(0) == 0 => "zero".into(),
        reasoning => tag(reasoning),
    };
    let text = Text::new(format!("reason.{kind}.{}", if proof.mine { "mine" } else { "safe" }));
    match proof.reasoning {
        Reasoning::OneNumber => text.with("number", number(0)),
        Reasoning::TwoNumbers => text.with("first", number(0)).with("second", number(1)),
        Reasoning::Several => text.with("clues", amount(proof.clues.len())),
        Reasoning::MineCount => text.with("mines", i32::from(position.mines)),
    }
}

fn sharp(Sharp { pattern, reduced, .. }: &Sharp) -> Text {
    let key = if *reduced { "advice.sharp_reduced" } else { "advice.sharp" };
    Text::new(key).with("pattern", Text::variant("proved_by", pattern))
}
