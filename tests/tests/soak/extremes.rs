//! Tables at the very limits of what their schemas allow are refused or played.

use std::collections::BTreeMap;
use std::sync::Arc;

use integration::*;
use mines::Rng;
use rules::content::schemas;
use rules::{Content, Scenario};
use serde_json::{Value, json};

/// One place in one file, with the least and the most that it may hold.
struct Place {
    file: &'static str,
    pointer: String,
    ends: [Value; 2],
}

/// Places by their field, such as `relics.json/*/price`.
type Fields = BTreeMap<String, Vec<Place>>;

struct Survey<'a> {
    file: &'static str,
    root: &'a Value,
    fields: &'a mut Fields,
}

impl Survey<'_> {
    /// Finds every number, and every list below the table's own.
    fn visit(&mut self, value: &Value, schema: &Value, pointer: &str) {
        let schema = schema["$ref"].as_str().and_then(|path| self.root.pointer(&path[1..])).unwrap_or(schema);
        for option in ["anyOf", "oneOf"].iter().filter_map(|&word| schema[word].as_array()).flatten() {
            self.visit(value, option, pointer);
        }
        match value {
            Value::Number(_) if schema["type"].to_string().contains("integer") => {
                assert!(
                    schema["minimum"].is_i64() && schema["maximum"].is_i64(),
                    "{}{pointer} is unbounded",
                    self.file
                );
                self.note(pointer, [schema["minimum"].clone(), schema["maximum"].clone()]);
            }
            Value::Array(list) if schema.get("items").is_some() => {
                if !pointer.is_empty() && !list.is_empty() {
                    let of_length = |word| list.iter().cycle().take(schema[word].as_u64().unwrap_or(0) as usize);
                    self.note(pointer, ["minItems", "maxItems"].map(|word| of_length(word).cloned().collect()));
                }
                for (at, item) in list.iter().enumerate() {
                    self.visit(item, &schema["items"], &format!("{pointer}/{at}"));
                }
            }
            Value::Object(fields) => {
                for (name, field) in fields.iter().filter(|(name, _)| schema["properties"].get(name).is_some()) {
                    self.visit(field, &schema["properties"][name], &format!("{pointer}/{name}"));
                }
            }
            _ => {}
        }
    }

    fn note(&mut self, pointer: &str, ends: [Value; 2]) {
        let steps = pointer.split('/').map(|step| if step.parse::<usize>().is_ok() { "*" } else { step });
        let field = format!("{}{}", self.file, steps.collect::<Vec<_>>().join("/"));
        self.fields.entry(field).or_default().push(Place { file: self.file, pointer: pointer.into(), ends });
    }
}

fn fields(tables: &Tables) -> Fields {
    let mut fields = Fields::new();
    for (file, root) in &schemas() {
        Survey { file, root, fields: &mut fields }.visit(&tables[*file], root, "");
    }
    fields
}

fn pushed(tables: &Tables, places: &[Place], end: usize) -> Tables {
    let mut tables = tables.clone();
    for Place { file, pointer, ends } in places {
        // The list around it may have been emptied.
        if let Some(value) = tables.get_mut(*file).unwrap().pointer_mut(pointer) {
            value.clone_from(&ends[end]);
        }
    }
    tables
}

/// From a site of any level, with much of the content in hand.
fn plays(content: Content, rng: &mut Rng, change: &str) {
    let content = Arc::new(content);
    word_the_tables(&content);
    for site in ["battle", "boss", "event", "campfire"] {
        let items: Vec<_> = content.items.keys().copied().collect();
        let share = *rng.pick(&[0, 30, 100]).unwrap();
        let mut scenario = Scenario {
            seed: rng.below(1_000_000).to_string(),
            explorer: rng.pick(&Vec::from_iter(content.explorers.keys().copied())).copied(),
            level: 1 + rng.below(content.numbers.levels.len() as u32),
            site: Some(id(site)),
            won: rng.chance(30),
            relics: content.relics.keys().copied().filter(|_| rng.chance(share)).collect(),
            bag: Some((0..content.numbers.bag_slots).map(|_| *rng.pick(&items).unwrap()).collect()),
            profile: Some(accomplished(&content)),
            ..Scenario::default()
        };
        let game = scenario.start(&content).or_else(|_| {
            scenario.site = None;
            scenario.start(&content)
        });
        survives(game.unwrap_or_else(|error| panic!("{change}: {error}")), 40, rng, change);
    }
}

#[test]
fn each_field_at_its_least_and_at_its_most_is_refused_or_plays() {
    let (tables, mut rng, mut played) = (spelt_out(&shipped()), Rng::stream("extremes", ""), 0);
    let fields = fields(&tables);
    let cases: Vec<_> = fields.iter().flat_map(|field| [(field, 0), (field, 1)]).collect();
    let tried = cases.iter().step_by(tries(23, 1) as usize);
    for &((field, places), end) in tried.clone() {
        // In every entry, or failing that in one.
        let loaded = load_tables(&pushed(&tables, places, end));
        if let Ok(content) = loaded.or_else(|_| load_tables(&pushed(&tables, &places[..1], end))) {
            plays(content, &mut rng, &format!("{field} at its {}", ["least", "most"][end]));
            played += 1;
        }
    }
    println!("extremes: {} fields, {} limits tried, {played} accepted and played", fields.len(), tried.clone().count());
    assert!(played > tried.count() / 2);
}

#[test]
fn many_fields_at_their_limits_together_are_refused_or_play() {
    let (shipped, mut rng) = (spelt_out(&shipped()), Rng::stream("extremes", "together"));
    let (fields, mixes) = (Vec::from_iter(fields(&shipped)), tries(1, 24));
    for mix in 0..mixes {
        let (mut tables, mut changes) = (shipped.clone(), Vec::new());
        let most_percent = [100, 50, 80, 0][mix as usize % 4];
        for _ in 0..tries(3, 20) {
            let (mut next, mut more) = (tables.clone(), Vec::new());
            for _ in 0..8 {
                let ((field, places), end) = (rng.pick(&fields).unwrap(), usize::from(rng.chance(most_percent)));
                // Long lists within long lists would only meet the limit on a file's size.
                if end == 0 || places[0].ends[end].is_number() {
                    next = pushed(&next, places, end);
                    more.push(json!([field, end]));
                }
            }
            if let Ok(content) = load_tables(&next) {
                tables = next;
                changes.append(&mut more);
                plays(content, &mut rng, &json!(changes).to_string());
            }
        }
    }
    println!("extremes: {mixes} growing mixes of limits played");
}
