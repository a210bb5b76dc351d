//! The adventure outside its battles.

use godot::prelude::*;
use rules::view::{StairsView as Stairs, View};
use rules::wording::{self, Describe, Gauge, Text};
use rules::{Content, Game, Record, prompts};

use super::camp::CampView;
use super::describer::Describer;
use super::encounter::EncounterView;
use super::knack::KnackView;
use super::map::MapView;
use super::offer::OfferView;
use super::puzzle::NoteView;
use super::result::{ResultView, UnlockView};
use super::thing::{ItemView, Thing};
use crate::convert::{name_of, say, say_if_any, say_lines, string};
use crate::names::AdventureKind;

record! {
    /// All that the player may know outside a battle.
    AdventureView {
        /// `map`, `battle`, `reward`, `encounter`, `stairs`, `camp` or `ended`.
        screen: GString,
        /// As it was typed.
        seed: GString,
        /// The explorer's id.
        explorer: GString,
        /// `fresh`, `seeded` or `daily`.
        kind: GString,
        /// The explorer's name as it was typed, or without one their calling. Never show it as markup.
        name: GString,
        /// What the camp folk call the explorer. It may hold the name.
        title: GString,
        /// The level, the four attributes, fatigue and morale; then the Abyss step and the assist, where they apply.
        standing: Array<Gd<Thing>>,
        /// The same in words, a line for each.
        standing_text: GString,
        /// The explorer's face now, as a [member Thing.icon].
        face: GString,
        /// What the explorer says now.
        remark: GString,
        /// Whether that was said about the latest action, and is not left over from an earlier one.
        remark_is_new: bool,
        /// States, burdens, preparations, blessings, perks and gifts.
        knacks: Array<Gd<KnackView>>,
        /// The route followed furthest, with its steps as the count; `null` before the first.
        route: Option<Gd<Thing>>,
        /// The ending's pages; the first is the text of [member epilogue]. They may hold the explorer's name.
        ending_pages: PackedStringArray,
        /// What the ending recalls, before its last page.
        memories: PackedStringArray,
        /// Only on the `camp` screen.
        camp: Option<Gd<CampView>>,
        /// The ending's picture, title and text; `null` until the adventure ends.
        epilogue: Option<Gd<Thing>>,
        /// The report on the sweeping so far.
        report: GString,
        /// The achievements, ranks and Abyss steps gained in this adventure.
        unlocked: Array<Gd<Thing>>,
        /// The same, each with what it opens.
        unlocks: Array<Gd<UnlockView>>,
        /// `null` until the adventure ends.
        result: Option<Gd<ResultView>>,
        /// So far; 0 on tables without one.
        score: i32,
        /// What the explorer has earned, which goes to the profile as the adventure ends.
        experience: i32,
        /// The Abyss step.
        abyss: i32,
        /// The challenge, with its id after `challenge.` in the icon; `null` if this is none.
        challenge: Option<Gd<Thing>>,
        /// How many levels below the last this is; 0 above the Deep.
        deep_level: i64,
        /// The explorer's health.
        health: i32,
        /// The explorer's greatest health.
        max_health: i32,
        /// Gold held.
        gold: i32,
        /// New sites that can still be entered in the light.
        torch: i32,
        /// Whether the next new site would be entered in the dark.
        torch_is_out: bool,
        /// From 1.
        level: i64,
        /// What the level makes of the damage that items, statuses and relics do to enemies: 260 is 2.6 times as much.
        potency: i32,
        /// The level's id, which names its palette.
        biome: GString,
        /// The level's name.
        biome_title: GString,
        /// In the order in which they were gained.
        relics: Array<Gd<Thing>>,
        /// Supplies and treasures, with their counts, and then the clues found on this level.
        keepsakes: Array<Gd<Thing>>,
        /// A page for each mechanism of this level that is still shut, and to which a clue has been found.
        notebook: Array<Gd<NoteView>>,
        /// The items held.
        bag: Array<Gd<ItemView>>,
        /// How many items the bag holds.
        bag_slots: i32,
        /// What becomes of an item that overflows the bag between battles, and what to do; otherwise empty.
        overflow_text: GString,
        /// Of the tables that the adventure is played on.
        edition: i64,
        /// Only on the `map` screen.
        map: Option<Gd<MapView>>,
        /// Only on the `reward` screen.
        offer: Option<Gd<OfferView>>,
        /// Only on the `encounter` screen.
        encounter: Option<Gd<EncounterView>>,
        /// Only on the `stairs` screen.
        stairs: Option<Gd<StairsView>>,
        /// `died`, `abandoned`, `walked_out` or `conquered`; empty until the adventure ends.
        ending: GString,
        /// Whether the adventure ended with the explorer alive.
        won: bool,
        /// What has happened so far, in counts.
        record: Option<Gd<RecordView>>,
    }
}

impl AdventureView {
    pub fn of(game: &Game) -> Option<Gd<Self>> {
        let (view, content) = (game.view()?, game.content());
        let describer = Describer::on_level(content, &view);
        let standing = wording::standing(content, &view);
        Some(Gd::from_object(Self {
            screen: name_of(view.screen),
            seed: string(view.seed),
            explorer: string(view.explorer.kind.as_str()),
            kind: AdventureKind::of(view.kind).name(),
            name: say(&wording::name(view.name, view.explorer.kind)),
            title: say(&wording::title(content, &view)),
            standing_text: say_lines(&standing.iter().map(gauge_line).collect::<Vec<_>>()),
            standing: Thing::gauges(standing),
            face: string(wording::face(content, &view)),
            remark: say_if_any(wording::remark(&view).as_ref()),
            remark_is_new: view.remark_is_new,
            knacks: KnackView::all(describer, view.explorer),
            route: view.route.map(|(route, steps)| Thing::counted(wording::route(content, route, steps), steps, 0)),
            ending_pages: wording::ending_pages(content, &view).iter().map(say).collect(),
            memories: view.memories.iter().map(|&memory| say(&wording::memory(content, &view, memory))).collect(),
            camp: CampView::of(game, &view),
            epilogue: wording::epilogue(&view).map(Thing::of),
            report: say_lines(&wording::report(view.record)),
            unlocked: game
                .profile()
                .unlocked
                .iter()
                .map(|unlock| Thing::of(unlock.about(game.profile_content())))
                .collect(),
            unlocks: game.profile().unlocked.iter().map(|&it| UnlockView::of(game.profile_content(), it)).collect(),
            result: game
                .profile()
                .history
                .last()
                .filter(|_| view.ending.is_some())
                .map(|it| ResultView::of(content, it)),
            score: view.score.map_or(0, |score| score.total()),
            experience: view.explorer.growth.experience,
            abyss: view.explorer.heritage.abyss.into(),
            challenge: view.explorer.heritage.challenge.map(|challenge| describer.thing(challenge)),
            deep_level: content.depth_in_the_deep(view.level).into(),
            health: view.hp,
            max_health: view.max_hp,
            gold: view.explorer.gold,
            torch: view.torch,
            torch_is_out: prompts::torch_is_out(game),
            level: view.level.into(),
            potency: describer.potency,
            biome: string(view.biome.as_str()),
            biome_title: say(&Text::name(view.biome)),
            relics: view.explorer.relics.iter().map(|&relic| describer.held_relic(view.explorer, relic)).collect(),
            keepsakes: keepsakes(content, &view),
            notebook: view.notebook.iter().map(NoteView::of).collect(),
            encounter: EncounterView::of(describer, &view),
            bag: ItemView::bag(game, describer, view.explorer),
            bag_slots: content.numbers.bag_slots,
            overflow_text: say_if_any(prompts::overflow_between_battles(game).as_ref()),
            edition: view.edition.into(),
            map: view.map.as_ref().and_then(|_| MapView::of(game)),
            offer: view.offer.map(|offer| OfferView::of(game, &view, offer)),
            stairs: view.stairs.map(|stairs| StairsView::of(stairs, content.depth_in_the_deep(view.level + 1) > 0)),
            ending: view.ending.map(name_of).unwrap_or_default(),
            won: view.ending.is_some_and(rules::EndReason::is_alive),
            record: Some(RecordView::of(view.record)),
        }))
    }
}

/// A name such as "Explorer level 2" holds its value already.
fn gauge_line((about, value, _): &Gauge) -> Text {
    let name = about.name.clone();
    if name.args.is_empty() { Text::new("standing.line").with("name", name).with("amount", *value) } else { name }
}

fn keepsakes(content: &Content, view: &View) -> Array<Gd<Thing>> {
    let supplies = view.explorer.supplies.iter().map(|(id, &held)| (id.about(content), held));
    let treasures = view.explorer.treasures.iter().map(|(id, &held)| (id.about(content), held));
    let clues = view.clues.iter().map(|clue| (clue.about(content), 0));
    supplies.chain(treasures).chain(clues).map(|(about, held)| Thing::counted(about, held, 0)).collect()
}

record! {
    /// The choice after a boss.
    StairsView {
        /// The name of the level below.
        next_title: GString,
        /// The gold that the bag has turned into.
        bag_gold: i32,
        /// Health regained by pressing on.
        rest: i32,
        /// Tokens paid for walking out, the treasures included.
        exit_tokens: i32,
        /// Whether the last boss has been beaten, so that the stairs lead into the Deep. A death there keeps the win,
        /// but not these tokens.
        into_the_deep: bool,
    }
}

impl StairsView {
    fn of(stairs: Stairs, into_the_deep: bool) -> Gd<Self> {
        let Stairs { next, bag_gold, rest, exit_tokens } = stairs;
        let next_title = next.map(|level| say(&Text::name(level))).unwrap_or_default();
        Gd::from_object(Self { next_title, bag_gold, rest, exit_tokens, into_the_deep })
    }
}

record! {
    /// What has happened in an adventure, in counts.
    RecordView {
        /// Accepted actions.
        turns: i64,
        /// Battles won.
        battles_won: i64,
        /// Settlements run.
        rounds: i64,
        /// Safe cells opened.
        cells: i64,
        /// Mines controlled.
        controls: i64,
        /// Mines stirred.
        stirs: i64,
        /// Wrong flags punished.
        backlashes: i64,
        /// Boards cleared.
        sweeps: i64,
        /// Boards cleared with no stir and no wrong flag.
        flawless_sweeps: i64,
        /// Tethers cut.
        cuts: i64,
        /// Finds taken.
        finds: i64,
        /// Digs that were sharp.
        sharp_digs: i64,
        /// From swift wins and overkill.
        score: i64,
        /// The damage of the greatest blow.
        best_blow: i64,
        /// Bosses beaten.
        bosses: i64,
        /// Tokens paid to the profile.
        tokens: i64,
    }
}

impl RecordView {
    pub fn of(record: &Record) -> Gd<Self> {
        Gd::from_object(Self {
            turns: record.turns.into(),
            battles_won: record.battles_won.into(),
            rounds: record.rounds.into(),
            cells: record.cells.into(),
            controls: record.controls.into(),
            stirs: record.stirs.into(),
            backlashes: record.backlashes.into(),
            sweeps: record.sweeps.into(),
            flawless_sweeps: record.flawless_sweeps.into(),
            cuts: record.cuts.into(),
            finds: record.finds.into(),
            sharp_digs: record.sharp_digs.into(),
            score: record.score.into(),
            best_blow: record.best_blow.into(),
            bosses: record.bosses.into(),
            tokens: record.tokens.into(),
        })
    }
}
