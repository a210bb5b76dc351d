//! The adventure outside its battles.

use godot::prelude::*;
use rules::view::{MapView as Map, StairsView as Stairs, View};
use rules::wording::{self, Describe, Text};
use rules::{Action, Content, Game, Offer, Profile, Record};

use super::camp::CampView;
use super::encounter::EncounterView;
use super::thing::{ItemView, Thing};
use crate::convert::{name_of, say, say_lines, string, vector};

record! {
    /// What outlasts adventures.
    ProfileView {
        /// Tokens held.
        tokens: i64,
        /// Adventures begun.
        adventures: i64,
        /// Adventures that the explorer left alive.
        wins: i64,
        /// The deepest level reached, from 1.
        deepest_level: i64,
        /// From 1.
        rank: i64,
        /// Of all the profile's explorers together.
        experience: i64,
        /// The experience that the next rank takes; 0 at the highest.
        next_rank_experience: i64,
        /// What the next rank brings; empty at the highest.
        next_rank_text: GString,
        /// The highest Abyss step that is open; 0 before the first conquest.
        abyss: i64,
        /// The last name that an explorer was given.
        name: GString,
    }
}

impl ProfileView {
    pub fn of(content: &Content, profile: &Profile) -> Gd<Self> {
        let [tokens, adventures, wins, deepest_level] =
            [profile.tokens, profile.adventures, profile.wins, profile.deepest_level].map(i64::from);
        let (rank, next) = (profile.rank(content), profile.ahead(content).first());
        Gd::from_object(Self {
            tokens,
            adventures,
            wins,
            deepest_level,
            rank: rank.into(),
            experience: profile.experience.into(),
            next_rank_experience: next.map_or(0, |next| next.experience.into()),
            next_rank_text: say_lines(&wording::rank(content, rank + 1).lines),
            abyss: profile.open_abyss(content).into(),
            name: string(&profile.name),
        })
    }
}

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
        /// The explorer's face now, as a [member Thing.icon].
        face: GString,
        /// What the explorer says now.
        remark: GString,
        /// Only on the `camp` screen.
        camp: Option<Gd<CampView>>,
        /// The ending's picture, title and text; `null` until the adventure ends.
        epilogue: Option<Gd<Thing>>,
        /// The report on the sweeping so far.
        report: GString,
        /// The achievements, ranks and Abyss steps gained in this adventure.
        unlocked: Array<Gd<Thing>>,
        /// The explorer's health.
        health: i32,
        /// The explorer's greatest health.
        max_health: i32,
        /// Gold held.
        gold: i32,
        /// New sites that can still be entered in the light.
        torch: i32,
        /// From 1.
        level: i64,
        /// The level's id, which names its palette.
        biome: GString,
        /// The level's name.
        biome_title: GString,
        /// In the order in which they were gained.
        relics: Array<Gd<Thing>>,
        /// Supplies and treasures, with their counts, and then the clues found on this level.
        keepsakes: Array<Gd<Thing>>,
        /// The items held.
        bag: Array<Gd<ItemView>>,
        /// How many items the bag holds.
        bag_slots: i32,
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
        Some(Gd::from_object(Self {
            screen: name_of(view.screen),
            seed: string(view.seed),
            explorer: string(view.explorer.kind.as_str()),
            kind: name_of(view.kind),
            name: say(&wording::name(view.name, view.explorer.kind)),
            title: say(&wording::title(content, &view)),
            standing: Thing::gauges(wording::standing(content, &view)),
            face: string(wording::face(content, &view)),
            remark: wording::remark(&view).as_ref().map(say).unwrap_or_default(),
            camp: CampView::of(game, &view),
            epilogue: wording::epilogue(&view).map(Thing::of),
            report: say_lines(&wording::report(view.record)),
            unlocked: game.profile().unlocked.iter().map(|unlock| Thing::of(unlock.about(content))).collect(),
            health: view.hp,
            max_health: view.max_hp,
            gold: view.explorer.gold,
            torch: view.torch,
            level: view.level.into(),
            biome: string(view.biome.as_str()),
            biome_title: say(&Text::name(view.biome)),
            relics: view.explorer.relics.iter().map(|relic| Thing::of(relic.about(content))).collect(),
            keepsakes: keepsakes(content, &view),
            encounter: EncounterView::of(content, &view),
            bag: ItemView::bag(game, view.explorer),
            bag_slots: content.numbers.bag_slots,
            map: view.map.as_ref().map(|map| MapView::of(content, map)),
            offer: view.offer.map(|offer| OfferView::of(game, offer)),
            stairs: view.stairs.map(StairsView::of),
            ending: view.ending.map(name_of).unwrap_or_default(),
            won: view.ending.is_some_and(rules::Ending::is_alive),
            record: Some(RecordView::of(view.record)),
        }))
    }
}

fn keepsakes(content: &Content, view: &View) -> Array<Gd<Thing>> {
    let supplies = view.explorer.supplies.iter().map(|(id, &held)| (id.about(content), held));
    let treasures = view.explorer.treasures.iter().map(|(id, &held)| (id.about(content), held));
    let clues = view.clues.iter().map(|clue| (clue.about(content), 0));
    supplies.chain(treasures).chain(clues).map(|(about, held)| Thing::counted(about, held, 0)).collect()
}

record! {
    /// A level's grid of sites.
    MapView {
        /// Columns and rows.
        size: Vector2i,
        /// Where the explorer is.
        explorer: Vector2i,
        /// Where the boss is.
        boss: Vector2i,
        /// Every site. Other cells are rock.
        sites: Array<Gd<SiteView>>,
    }
}

record! {
    /// One site of the map.
    SiteView {
        /// Its place in the grid.
        cell: Vector2i,
        /// Its kind; `null` while that is hidden.
        thing: Option<Gd<Thing>>,
        /// Steps from the entrance. Deeper fights are harder.
        depth: i32,
        /// Whether it has been entered, and so has paid.
        visited: bool,
        /// Whether [method Adventure.travel] can go there.
        open: bool,
        /// Whether a mechanism was left alone here. Travelling to it, even from this site, meets it again.
        waiting: bool,
        /// Whether a clue to the stone door is seen to lie here.
        clue: bool,
    }
}

impl MapView {
    fn of(content: &Content, map: &Map) -> Gd<Self> {
        let sites = map.sites.iter().filter_map(|(cell, site)| {
            let site = site.as_ref()?;
            let thing = site.kind.map(|kind| Thing::of(kind.about(content)));
            let (cell, depth) = (vector(cell), site.depth.into());
            Some(Gd::from_object(SiteView {
                cell,
                thing,
                depth,
                visited: site.visited,
                open: site.open,
                waiting: site.waiting,
                clue: site.clue,
            }))
        });
        let size = Vector2i::new(map.sites.size().width().into(), map.sites.size().height().into());
        Gd::from_object(Self { size, explorer: vector(map.at), boss: vector(map.boss), sites: sites.collect() })
    }
}

record! {
    /// What a site pays.
    OfferView {
        /// The site.
        site: Option<Gd<Thing>>,
        /// Whether a battle was won for it.
        after_battle: bool,
        /// Gold already paid.
        gold: i32,
        /// Tokens already paid to the profile.
        tokens: i32,
        /// Things already given, such as a treasure.
        gifts: Array<Gd<Thing>>,
        /// How many more wares may be taken.
        picks: i32,
        /// What is on offer.
        wares: Array<Gd<WareView>>,
    }
}

record! {
    /// One thing on offer.
    WareView {
        /// The ware.
        thing: Option<Gd<Thing>>,
        /// `item`, `relic`, `gold`, `rest`, `torch`, `supply`, `treasure` or `camp`.
        kind: GString,
        /// `common`, `rare`, `epic`, `legendary` or `innate`; empty for a kind that has none.
        rarity: GString,
        /// In gold; 0 if it is free.
        price: i32,
        /// Whether it has been taken.
        taken: bool,
        /// Why it cannot be taken now; empty if it can.
        obstacle: GString,
    }
}

impl OfferView {
    fn of(game: &Game, offer: &Offer) -> Gd<Self> {
        let content = game.content();
        let wares = (0..=u8::MAX).zip(&offer.stock).map(|(ware, stock)| WareView {
            thing: Some(Thing::of(stock.ware.about(content))),
            kind: name_of(stock.ware),
            rarity: stock.ware.rarity(content).map(name_of).unwrap_or_default(),
            price: stock.price,
            taken: stock.taken,
            obstacle: game.check(Action::Take { ware }).err().map(|why| super::reply::reason(&why)).unwrap_or_default(),
        });
        Gd::from_object(Self {
            site: Some(Thing::of(offer.site.about(content))),
            after_battle: content[offer.site].fight.is_some(),
            gold: offer.gold,
            tokens: offer.tokens,
            gifts: offer.gifts.iter().map(|gift| Thing::of(gift.about(content))).collect(),
            picks: offer.picks,
            wares: wares.map(Gd::from_object).collect(),
        })
    }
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
    }
}

impl StairsView {
    fn of(stairs: Stairs) -> Gd<Self> {
        let Stairs { next, bag_gold, rest, exit_tokens } = stairs;
        let next_title = next.map(|level| say(&Text::name(level))).unwrap_or_default();
        Gd::from_object(Self { next_title, bag_gold, rest, exit_tokens })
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
        /// Tokens paid to the profile.
        tokens: i64,
    }
}

impl RecordView {
    fn of(record: &Record) -> Gd<Self> {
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
            tokens: record.tokens.into(),
        })
    }
}
