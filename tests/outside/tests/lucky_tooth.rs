use std::error::Error;
use std::sync::Arc;

use rules::content::TableFile;
use rules::{Content, Scenario, parse_batch};

const RELICS: &str = r#"[
  {"id": "lucky_tooth", "price": 40, "hooks": [{"on": "dig", "every": 2, "effects": [{"gold": 3}]}]}
]"#;

#[test]
fn the_tooth_pays_for_every_second_dig() -> Result<(), Box<dyn Error>> {
    let content = Arc::new(Content::with_overrides([TableFile::new("relics.json", RELICS)])?);
    let scenario = Scenario {
        site: content.id("battle"),
        relics: vec![content.id("lucky_tooth").ok_or("no such relic")?],
        board: vec!["? * ? * ?".into(), ". @ . . .".into()],
        ..Scenario::default()
    };
    let mut game = scenario.start(&content)?;
    let mut gold_after = |actions: &[&str]| -> Result<i32, Box<dyn Error>> {
        for action in actions {
            game.act(&parse_batch(action)?)?;
        }
        Ok(game.view().ok_or("no adventure")?.explorer.gold)
    };
    let (stop, settle) = (r#"{"do": "stop"}"#, r#"{"do": "settle"}"#);
    assert_eq!(gold_after(&[r#"{"do": "dig", "at": [0, 0]}"#, stop, settle])?, 0);
    assert_eq!(gold_after(&[r#"{"do": "dig", "at": [2, 0]}"#, stop, settle])?, 3);
    Ok(())
}
