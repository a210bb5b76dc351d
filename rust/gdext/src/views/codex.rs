//! The entries of the codex, and their pages.

use godot::prelude::*;
use mines::Seen;
use rules::content::Fact;
use rules::view::Diagram;
use rules::wording::Describe;
use rules::wording::codex::{self, Topic};
use rules::{Content, Profile, Subject};

use super::advice::AdviceView;
use super::board::BoardView;
use super::describer::Describer;
use super::encounter::ChoiceView;
use super::entry::Entry;
use super::thing::Thing;
use crate::convert::{NOWHERE, name_of, say_if_any, size_vector, string, vector, vectors};
use crate::names::{AdviceKind, CellFace, CellMark, CellTerrain, RuneKind};

record! {
    /// A page of the codex.
    PageView {
        /// Its picture, name, rules and flavour. An enemy's text leaves its moves to [member moves].
        thing: Option<Gd<Thing>>,
        /// What sort of enemy or knack it is, in words; otherwise empty.
        kind: GString,
        /// An item's, as [member RelicView.rarity]; otherwise empty.
        rarity: GString,
        /// An enemy's health, attack and speed where it is first met, each as a count.
        figures: Array<Gd<Thing>>,
        /// How to read the figures or the board; otherwise empty.
        note: GString,
        /// An enemy's.
        moves: Array<Gd<Thing>>,
        /// An event's. A choice's obstacle is all that it needs.
        choices: Array<Gd<ChoiceView>>,
        /// For a pattern or a rune; otherwise `null`. Its one advice has the clues, and the cells that a rune counts.
        board: Option<Gd<BoardView>>,
    }
}

impl Entry {
    pub fn of_topic(content: &Content, profile: &Profile, topic: &Topic) -> Gd<Self> {
        if !topic.is_found(profile) {
            let (silhouette, obstacle) =
                (string(topic.about(content).icon), say_if_any(topic.obstacle(content, profile).as_ref()));
            return Gd::from_object(Self { silhouette, obstacle, ..Self::of("", codex::unknown(), false) });
        }
        let describer = Describer::as_written(content);
        let thing = relic(describer, topic).unwrap_or_else(|| describer.thing(topic));
        Gd::from_object(Self { id: string(topic.id()), thing: Some(thing), owned: true, ..Self::default() })
    }
}

impl PageView {
    pub fn of(content: &Content, profile: &Profile, topic: &Topic) -> Gd<Self> {
        let (describer, page) = (Describer::as_written(content), topic.page(content, profile));
        let choices = match *topic {
            Topic::Fact(Fact::Event(id)) => {
                page.choices.iter().map(|choice| ChoiceView::of(describer, Subject::Event(id), choice)).collect()
            }
            _ => Array::new(),
        };
        Gd::from_object(Self {
            thing: Some(relic(describer, topic).unwrap_or_else(|| describer.about(page.about))),
            kind: say_if_any(page.kind.as_ref()),
            rarity: page.rarity.map(name_of).unwrap_or_default(),
            figures: page.figures.into_iter().map(|(about, amount)| Thing::counted(about, amount, 0)).collect(),
            note: say_if_any(page.note.as_ref()),
            moves: page.moves.into_iter().map(|about| describer.about(about)).collect(),
            choices,
            board: page.diagram.map(|diagram| board(content, &diagram)),
        })
    }
}

fn relic(describer: Describer, topic: &Topic) -> Option<Gd<Thing>> {
    if let Topic::Fact(Fact::Relic(relic)) = *topic { Some(describer.relic(relic)) } else { None }
}

/// The hazards that the clues prove are flagged, and the numbers that play no part are shown as finished.
fn board(content: &Content, Diagram { position, clues, safe, mines, counted }: &Diagram) -> Gd<BoardView> {
    let (size, cells) = (position.cells.size(), || position.cells.iter());
    let hazard = content.level(1).map(|level| content[level.ordinary.board].hazards[0].then);
    let face = |(cell, seen): (mines::Cell, &Seen)| match seen {
        Seen::Mine => CellFace::Stirred,
        Seen::Number(_) => CellFace::Number,
        Seen::Rune(..) => CellFace::Rune,
        _ if mines.contains(&cell) => CellFace::Flag,
        _ => CellFace::Covered,
    };
    let advice = AdviceView {
        kind: AdviceKind::Hint.name(),
        cell: NOWHERE,
        instead: NOWHERE,
        clues: vectors(clues),
        counted: vectors(counted),
        ..AdviceView::default()
    };
    let is_hazard = |at| matches!(face(at), CellFace::Stirred | CellFace::Flag);
    Gd::from_object(BoardView {
        size: size_vector(size),
        explorer: clues.first().copied().map_or(NOWHERE, vector),
        mines: position.mines.into(),
        faces: cells().map(|at| face(at).name()).collect(),
        numbers: cells()
            .map(|(_, &seen)| if let Seen::Number(it) | Seen::Rune(_, it) = seen { it } else { 0 })
            .collect(),
        finished: cells().map(|(cell, _)| u8::from(!clues.contains(&cell))).collect(),
        terrains: cells().map(|_| CellTerrain::Plain.name()).collect(),
        richness: cells().map(|_| 0).collect(),
        badges: cells().map(|_| GString::new()).collect(),
        hazards: cells()
            .map(|at| hazard.filter(|_| is_hazard(at)).map(|id| string(id.key())).unwrap_or_default())
            .collect(),
        marks: cells()
            .map(|(cell, _)| if safe.contains(&cell) { CellMark::KnownSafe.name() } else { GString::new() })
            .collect(),
        runes: cells()
            .map(|(_, &seen)| if let Seen::Rune(rune, _) = seen { RuneKind::of(rune).name() } else { GString::new() })
            .collect(),
        advice: [Gd::from_object(advice)].into_iter().collect(),
        ..BoardView::default()
    })
}
