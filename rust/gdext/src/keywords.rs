//! The Godot class `Keywords`.

use std::cell::RefCell;
use std::collections::HashMap;

use godot::prelude::*;
use rules::wording::{self, Mention, Rendered, Text};

use crate::adventure::Adventure;
use crate::convert::{say, string};
use crate::views::{Describer, TextRun, Thing};

/// At least this many of the latest lines are remembered, which is several times all that the tables come to.
const LINES_KEPT: usize = 4096;

/// Where the keywords fell in the lines that have been worded. So every text that crosses to Godot stays plain, and
/// none is ever searched or parsed there.
#[derive(Default)]
struct Said {
    recent: HashMap<String, Vec<Mention>>,
    older: HashMap<String, Vec<Mention>>,
}

thread_local! {
    static SAID: RefCell<Said> = RefCell::default();
}

pub fn remember(rendered: &Rendered) {
    if rendered.mentions.is_empty() {
        return;
    }
    SAID.with_borrow_mut(|said| {
        if said.recent.len() >= LINES_KEPT {
            said.older = std::mem::take(&mut said.recent);
        }
        let mut start = 0;
        for line in rendered.words.split('\n') {
            let end = start + line.len();
            if !said.recent.contains_key(line) {
                let inside = rendered.mentions.iter().filter(|it| start <= it.at.start && it.at.end <= end);
                let moved = |it: &Mention| Mention { at: it.at.start - start..it.at.end - start, ..it.clone() };
                said.recent.insert(line.to_owned(), inside.map(moved).collect());
            }
            start = end + 1;
        }
    });
}

/// Tells which words of a text are keywords, and what they mean.
///
/// Every text of the other classes is plain. The library remembers where the keywords fell in each line that it has
/// worded, so pass those lines on whole. Any other line, such as one that a player typed, has none.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Keywords;

#[godot_api]
impl Keywords {
    /// The text in pieces, each a keyword or what lies between two. Joined, they are the text.
    #[func]
    fn runs(text: GString) -> Array<Gd<TextRun>> {
        let (text, mut runs) = (text.to_string(), Array::new());
        let mut add = |words: &str, keyword: &str| {
            if !words.is_empty() {
                let icon = string(wording::keyword_icon(keyword));
                runs.push(&Gd::from_object(TextRun { words: string(words), keyword: string(keyword), icon }));
            }
        };
        let (mut start, mut done) = (0, 0);
        SAID.with_borrow(|said| {
            for line in text.split('\n') {
                for Mention { at, keyword } in said.recent.get(line).or(said.older.get(line)).into_iter().flatten() {
                    add(&text[done..start + at.start], "");
                    add(&line[at.clone()], keyword);
                    done = start + at.end;
                }
                start += line.len() + 1;
            }
        });
        add(&text[done..], "");
        runs
    }

    /// The string of a translation key that may mark keywords, as plain text whose keywords [method runs] knows.
    #[func]
    fn say(key: GString) -> GString {
        say(&Text::new(key.to_string()))
    }

    /// The definition of a [member TextRun.keyword] in the tables of this adventure; `null` if they have no such
    /// thing. It has the amounts of the adventure's level, unless `as_written`.
    #[func]
    fn about(keyword: GString, adventure: Gd<Adventure>, as_written: bool) -> Option<Gd<Thing>> {
        let adventure = adventure.bind();
        let game = adventure.shared.game();
        let describer = if as_written { Describer::as_written(game.profile_content()) } else { Describer::of(&game) };
        wording::keyword(describer.content, &keyword.to_string()).map(|about| describer.about(about))
    }
}
