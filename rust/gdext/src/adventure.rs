//! The Godot class `Adventure`.

use godot::prelude::*;
use rules::content::{Challenge, Id, Relic};
use rules::wording;
use rules::{Action, Options, Refusal};
use store::SavedGame;

use crate::battle::Battle;
use crate::battle_handle::BattleHandle;
use crate::convert::{cell, index, say_lines, string, vectors};
use crate::departure::Departure;
use crate::profile::Profile;
use crate::shared::Shared;
use crate::slots::Opening;
use crate::views::{AdventureView, Describer, ExplorerView, MapView, ProfileView, Reply, SheetView, StakesView, Thing};

/// A profile and its adventure: the map, the offers and the ending.
///
/// Make one with [method open] or [method sample]. Every action returns a [Reply], and has been saved by then.
/// A refused action changes nothing.
#[derive(GodotClass)]
#[class(init)]
pub struct Adventure {
    pub shared: Shared,
    pub opening: Opening,
}

impl Adventure {
    pub fn on(shared: Shared) -> Gd<Self> {
        Gd::from_object(Self { shared, opening: Opening::default() })
    }

    fn trade_relic(&self, id: &GString, action: impl FnOnce(Id<Relic>) -> Action) -> Gd<Reply> {
        self.shared.change(|saved_game| {
            let relic = saved_game.game().content().id(&id.to_string()).ok_or(Refusal::NoSuchRelic)?;
            saved_game.act(&[action(relic)])
        })
    }
}

#[godot_api]
impl Adventure {
    /// A game that never saves, in a situation named in [method sample_names]. `null` for any other name.
    #[func]
    fn sample(name: GString) -> Option<Gd<Self>> {
        Shared::sample(&name).map(Self::on)
    }

    /// The names that [method sample], [method Battle.sample] and [method Board.sample] take.
    #[func]
    fn sample_names() -> PackedStringArray {
        crate::samples::names()
    }

    /// What outlasts adventures.
    #[func]
    fn profile(&self) -> Gd<ProfileView> {
        let game = self.shared.game();
        ProfileView::of(game.profile_content(), game.profile())
    }

    /// The talents, crafting, codex, achievements and history of this game's profile.
    #[func]
    fn home(&self) -> Gd<Profile> {
        Gd::from_object(Profile { shared: self.shared.clone() })
    }

    /// Why [method depart] would refuse, for the player; empty if it would not.
    #[func]
    fn obstacle_to(&self, departure: Gd<Departure>) -> GString {
        let game = self.shared.game();
        let checked = (departure.bind().read(game.profile_content()))
            .and_then(|departure| game.profile().check_departure(game.profile_content(), &departure));
        checked.err().map(|refusal| crate::views::reason(&refusal)).unwrap_or_default()
    }

    /// Starts an adventure, abandoning any that is under way.
    #[func]
    fn depart(&self, departure: Gd<Departure>) -> Gd<Reply> {
        self.shared.change(|saved_game| {
            let departure = departure.bind().read(saved_game.game().profile_content())?;
            saved_game.depart(&departure)
        })
    }

    /// A departure on `seed` with the explorer, name, kit, challenge, Abyss step and assist of the latest adventure;
    /// `null` before the first. It is fresh, unless the challenge or a locked explorer needs it to be seeded.
    #[func]
    fn again(&self, seed: GString) -> Option<Gd<Departure>> {
        Departure::again(&self.shared.game(), seed).map(Gd::from_object)
    }

    /// The [member ExplorerView.id] of the explorer who must take this challenge; empty if any may.
    #[func]
    fn explorer_for(&self, challenge: GString) -> GString {
        let game = self.shared.game();
        let content = game.profile_content();
        let explorer = content.id::<Challenge>(&challenge.to_string()).and_then(|id| content[id].explorer);
        explorer.map(|kind| string(kind.as_str())).unwrap_or_default()
    }

    /// All that an Abyss step does, with those before it.
    #[func]
    fn abyss_text(&self, step: i32) -> GString {
        say_lines(&wording::abyss(self.shared.game().profile_content(), index(step.max(0))).lines)
    }

    /// What an Abyss step, from 1, adds to those before it.
    #[func]
    fn abyss_step(&self, step: i32) -> Gd<Thing> {
        Thing::of(wording::abyss_step(self.shared.game().profile_content(), index(step.max(0))))
    }

    /// How an adventure would be marked: as a daily's first try, as a repeated seed, or as aided.
    #[func]
    fn marks_for(&self, departure: Gd<Departure>) -> Array<Gd<Thing>> {
        let game = self.shared.game();
        let departure = departure.bind().read(game.profile_content()).ok();
        let marks = departure.map(|it| game.profile().marks_for(game.profile_content(), &it)).unwrap_or_default();
        wording::marks(marks).into_iter().map(Thing::of).collect()
    }

    /// What the adaptive assist does.
    #[func]
    fn assist_text(&self) -> GString {
        say_lines(&wording::assist(self.shared.game().profile_content()).lines)
    }

    /// Whether an adventure has begun and not ended.
    #[func]
    fn is_under_way(&self) -> bool {
        self.shared.game().is_under_way()
    }

    /// All that the player may know outside a battle; `null` before the profile's first adventure.
    #[func]
    fn view(&self) -> Option<Gd<AdventureView>> {
        AdventureView::of(&self.shared.game())
    }

    /// While there is an offer: what its battle's sweeps, speed and last blow earned, and what the site or the dark did
    /// to the explorer. It is not saved, so it holds only what has happened since the game was opened.
    #[func]
    fn earnings(&self) -> Array<Gd<StakesView>> {
        StakesView::all(Describer::of(&self.shared.game()), self.shared.earnings())
    }

    /// The explorer's figures, and what each relic has contributed; `null` before the profile's first adventure.
    #[func]
    fn sheet(&self) -> Option<Gd<SheetView>> {
        SheetView::of(&self.shared.game())
    }

    /// The battle being fought, or `null`.
    #[func]
    fn battle(&self) -> Option<Gd<Battle>> {
        BattleHandle::on(&self.shared).map(Battle::holding)
    }

    /// The explorers that a [Departure] can name, its default first, and then in the order that they open.
    #[func]
    fn explorers(&self) -> Array<Gd<ExplorerView>> {
        let game = self.shared.game();
        ExplorerView::all(game.profile_content(), game.profile())
    }

    /// Sets the two aids of the adventure that is under way, if there is one. With `guess_free`, no board that is dealt
    /// from now on holds a gamble.
    #[func]
    fn set_aids(&self, guess_free: bool, unlimited_hints: bool) {
        let options = self.shared.game().options();
        if options.is_some_and(|now| now != Options { guess_free, unlimited_hints, ..now }) {
            self.shared.act(Action::Aid { guess_free, unlimited_hints });
        }
    }

    /// Gives up the adventure. It pays as a death does.
    #[func]
    fn abandon(&self) -> Gd<Reply> {
        self.shared.change(SavedGame::abandon)
    }

    /// The sites that [method travel] would step on; empty if there is no way.
    #[func]
    fn way_to(&self, site: Vector2i) -> Array<Vector2i> {
        vectors(&self.shared.game().way_to(cell(site)).unwrap_or_default())
    }

    /// Walks over visited sites to a site, and enters it if it is new or a mechanism waits there.
    #[func]
    fn travel(&self, site: Vector2i) -> Gd<Reply> {
        self.shared.act(Action::Travel { at: cell(site) })
    }

    /// Breaks into a cell of [member MapView.rock].
    #[func]
    fn breach(&self, rock: Vector2i) -> Gd<Reply> {
        self.shared.act(Action::Breach { at: cell(rock) })
    }

    /// The level's map, on any screen; `null` before the profile's first adventure.
    #[func]
    fn chart(&self) -> Option<Gd<MapView>> {
        MapView::of(&self.shared.game())
    }

    /// Banishes the relic at this index of [member OfferView.wares]. Another takes its place.
    #[func]
    fn banish(&self, ware: i32) -> Gd<Reply> {
        self.shared.act(Action::Banish { ware: index(ware) })
    }

    /// Takes or buys the ware at this index of [member OfferView.wares].
    #[func]
    fn take(&self, ware: i32) -> Gd<Reply> {
        self.shared.act(Action::Take { ware: index(ware) })
    }

    /// Between battles, exchanges an item that overflows the bag with one inside it.
    #[func]
    fn swap_items(&self, slot: i32, with: i32) -> Gd<Reply> {
        self.shared.act(Action::Swap { slot: index(slot), with: index(with) })
    }

    /// Throws an item away, in a battle or between battles.
    #[func]
    fn drop_item(&self, slot: i32) -> Gd<Reply> {
        self.shared.act(Action::Drop { slot: index(slot) })
    }

    /// Has the merchant lay out new wares. [member OfferView.trade] has the terms of this and the next four.
    #[func]
    fn reroll(&self) -> Gd<Reply> {
        self.shared.act(Action::Reroll)
    }

    /// Sells the item in this slot of the bag.
    #[func]
    fn sell_item(&self, slot: i32) -> Gd<Reply> {
        self.shared.act(Action::SellItem { slot: index(slot) })
    }

    /// Sells the relic with this [member RelicView.id], and all that it has counted.
    #[func]
    fn sell_relic(&self, id: GString) -> Gd<Reply> {
        self.trade_relic(&id, |relic| Action::SellRelic { relic })
    }

    /// Has the relic with this [member RelicView.id] tempered into its stronger form.
    #[func]
    fn temper(&self, id: GString) -> Gd<Reply> {
        self.trade_relic(&id, |relic| Action::Temper { relic })
    }

    /// Has the curse lifted from the relic with this [member RelicView.id].
    #[func]
    fn lift_curse(&self, id: GString) -> Gd<Reply> {
        self.trade_relic(&id, |relic| Action::Lift { relic })
    }

    /// Picks the choice at this index of [member EncounterView.choices].
    #[func]
    fn choose(&self, choice: i32) -> Gd<Reply> {
        self.shared.act(Action::Choose { choice: index(choice) })
    }

    /// Tries a setting of [member EncounterView.puzzle]. There is one try.
    #[func]
    fn answer(&self, setting: PackedInt32Array) -> Gd<Reply> {
        let setting = rules::puzzles::Answer::new(&crate::views::positions(&setting)).unwrap_or_default();
        self.shared.act(Action::Answer { setting })
    }

    /// Adds the activity at this index of [member CampView.activities] to the plan.
    #[func]
    fn plan(&self, activity: i32) -> Gd<Reply> {
        self.shared.change(|saved_game| {
            let camp = saved_game.game().view().and_then(|view| view.camp).ok_or(Refusal::WrongScreen)?;
            let activity = camp.activities.get(usize::from(index(activity))).ok_or(Refusal::NoSuchChoice)?.id;
            saved_game.act(&[Action::Plan { activity }])
        })
    }

    /// Takes out the activity at this index of [member CampView.plan], and any later one that it paid for.
    #[func]
    fn unplan(&self, slot: i32) -> Gd<Reply> {
        self.shared.act(Action::Unplan { slot: index(slot) })
    }

    /// Carries the camp's plan out.
    #[func]
    fn rest(&self) -> Gd<Reply> {
        self.shared.act(Action::Rest)
    }

    /// Leaves an offer or the camp. A plan that has not been carried out is dropped.
    #[func]
    fn leave(&self) -> Gd<Reply> {
        self.shared.act(Action::Leave)
    }

    /// On the stairs after a boss: goes down to the camp before the next level.
    #[func]
    fn press_on(&self) -> Gd<Reply> {
        self.shared.act(Action::PressOn)
    }

    /// On the stairs after a boss: ends the adventure alive.
    #[func]
    fn walk_out(&self) -> Gd<Reply> {
        self.shared.act(Action::WalkOut)
    }
}
