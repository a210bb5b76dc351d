//! Looks up the strings and pictures of whatever it is shown.

use std::collections::{BTreeMap, BTreeSet};

use integration::*;
use rules::content::{Entry, Id};
use rules::wording::{self, About, Arg, Describe, Text};
use rules::{Change, Content, Event, Game};

pub fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

/// Gathers all that is missing, so that one run lists it.
pub struct Audit {
    pub catalogues: [BTreeMap<String, String>; 2],
    keys: BTreeSet<String>,
    missing: BTreeSet<String>,
}

impl Audit {
    pub fn new() -> Self {
        Self { catalogues: LANGUAGES.map(strings_of), keys: BTreeSet::new(), missing: BTreeSet::new() }
    }

    pub fn text(&mut self, text: &Text) {
        let given: BTreeSet<_> = text.args.iter().map(|(name, _)| *name).collect();
        self.keys.insert(text.key.clone());
        for (language, catalogue) in LANGUAGES.iter().zip(&self.catalogues) {
            if !catalogue.get(&text.key).is_some_and(|message| placeholders(message).is_subset(&given)) {
                self.missing.insert(format!("{language}: `{}` with {given:?}", text.key));
            }
        }
        for (_, arg) in &text.args {
            match arg {
                Arg::Text(inner) => self.text(inner),
                Arg::List(list) => list.iter().for_each(|inner| self.text(inner)),
                _ => {}
            }
        }
    }

    pub fn icon(&mut self, icon: &str) {
        if !is_pictured(&format!("icons/{}", icon.replace('.', "/"))) {
            self.missing.insert(format!("the picture {icon}"));
        }
    }

    pub fn about(&mut self, about: About) {
        self.icon(&about.icon);
        about.lines.iter().chain([&about.name]).for_each(|text| self.text(text));
    }

    pub fn stakes(&mut self, groups: impl IntoIterator<Item = wording::Stakes>) {
        for group in groups {
            group.caption.iter().for_each(|text| self.text(text));
            for stake in group.stakes {
                self.icon(&stake.icon);
                self.text(&stake.label);
            }
        }
    }

    pub fn changes(&mut self, content: &Content, changes: &[Change]) {
        self.text(&wording::outcome(content, changes));
        let stakes = changes.iter().map(|&change| wording::Stake::of_change(content, change)).collect();
        self.stakes([wording::Stakes { caption: None, stakes }]);
    }

    pub fn table<T: Entry>(&mut self, table: &BTreeMap<Id<T>, T>)
    where
        Id<T>: Describe,
    {
        table.keys().for_each(|id| self.about(id.about(&shipped())));
    }

    pub fn creatures<T: Entry>(&mut self, table: &BTreeMap<Id<T>, T>) {
        for &id in table.keys() {
            self.text(&Text::name(id));
            let has_scene = repository().join(format!("godot_project/art/creatures/{id}/{id}.tscn")).is_file();
            if !(has_scene || is_pictured(&format!("creatures/{id}")) || is_pictured(&format!("creatures/{id}/{id}"))) {
                self.missing.insert(format!("the creature {id}"));
            }
        }
    }

    /// What is on show after these events.
    pub fn screen(&mut self, game: &Game, events: &[Event]) {
        let (content, view) = (game.content(), game.view().unwrap());
        view.offer.iter().flat_map(|offer| &offer.stock).for_each(|stock| self.about(stock.ware.about(content)));
        view.clues.iter().for_each(|clue| self.about(clue.about(content)));
        self.stakes(view.offer.iter().flat_map(|offer| wording::Stakes::paid_by(content, offer)));
        self.stakes(events.iter().filter_map(|event| wording::Stakes::earned_by(content, event)));
        for clue in view.notebook.iter().flat_map(wording::clues) {
            clue.lines.iter().flat_map(|(_, icons)| icons).for_each(|icon| self.icon(icon));
            clue.lines.iter().map(|(text, _)| text).chain([&clue.title, &clue.source]).for_each(|text| self.text(text));
        }
        if view.camp.is_some() || view.epilogue.is_some() {
            let gauges = wording::standing(content, &view).into_iter().chain(wording::folk(content, &view));
            gauges.map(|(about, ..)| about).chain(wording::epilogue(&view)).for_each(|about| self.about(about));
        }
        for activity in view.camp.iter().flat_map(|camp| &camp.activities) {
            self.about(wording::activity(content, activity.id, &activity.preview));
            wording::diary(&[activity.id])
                .iter()
                .chain(&wording::activity_obstacle(activity))
                .for_each(|text| self.text(text));
        }
        if let Some(camp) = &view.camp {
            let shifts = camp.activities.iter().flat_map(|activity| &activity.shifts);
            shifts.for_each(|shift| self.about(shift.figure.about(content)));
            camp.activities.iter().for_each(|activity| self.changes(content, &activity.preview));
        }
        for event in events {
            if let Event::Befell { changes } = event {
                self.changes(content, changes);
            }
        }
        let resolution = view.encounter.as_ref().and_then(|encounter| encounter.resolution);
        resolution.iter().for_each(|resolution| self.changes(content, &resolution.changes));
        self.icon(&wording::face(content, &view));
        if let Some(encounter) = &view.encounter {
            self.about(wording::encounter(content, encounter, &view.clues));
            if let Some(puzzle) = &encounter.puzzle {
                let wording::PuzzleText { how, commit, odds } = wording::puzzle(puzzle);
                let stakes = wording::choice(content, encounter.subject, &puzzle.terms()).lines;
                let slip = encounter.resolution.and_then(|resolution| wording::slip(puzzle, resolution));
                [how, commit, odds].iter().chain(&stakes).chain(&slip).for_each(|text| self.text(text));
            }
            for choice in &encounter.choices {
                let words = wording::choice(content, encounter.subject, choice);
                words.lines.iter().chain(&words.obstacle).chain([&words.title]).for_each(|text| self.text(text));
                self.stakes(wording::Stakes::of_choice(content, choice));
            }
        }
        let settled = events.iter().filter_map(|event| match event {
            Event::Settled { line, .. } => Some(line.clone()),
            _ => None,
        });
        let mut lines: Vec<_> = settled.collect();
        let mut enemies = Vec::new();
        if let (Some(battle), Some(forecast)) = (&view.battle, game.forecast()) {
            enemies.extend(battle.fight.enemies.iter().map(|foe| foe.kind));
            self.text(&wording::verdict(&forecast, view.hp).0);
            lines.extend(forecast.lines);
            battle.advice.iter().for_each(|advice| self.text(&wording::advice(advice, &battle.position)));
            if events.iter().any(|event| matches!(event, Event::BoardDealt { .. })) {
                battle
                    .cells
                    .iter()
                    .filter_map(|(_, cell)| cell.glint)
                    .for_each(|glint| self.about(glint.about(content)));
            }
        }
        for line in lines {
            let caption = wording::caption(content, &line, &enemies);
            self.icon(&caption.icon);
            self.text(&caption.cause);
            self.text(&caption.result);
        }
    }

    pub fn finish(self, least_keys: usize) {
        assert!(self.missing.is_empty(), "missing: {:#?}", self.missing);
        assert!(self.keys.len() >= least_keys, "only {} keys were met", self.keys.len());
    }
}
