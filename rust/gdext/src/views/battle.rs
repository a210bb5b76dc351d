//! The round and its fighters.

use godot::prelude::*;
use rules::content::{Effect, EnemyRank, Quantity};
use rules::fight::{Fight, Who};
use rules::wording::{self, Describe, Text};
use rules::{Action, Explorer, Game, Reward, prompts};

use super::describer::Describer;
use super::thing::{ItemView, Thing};
use crate::convert::{name_of, say, say_if_worded, string};
use crate::names::BattleRank;

record! {
    /// A battle's round, apart from its board.
    BattleView {
        /// `dig`, or `items` for the item window.
        phase: GString,
        /// `ordinary`, `elite` or `boss`.
        rank: GString,
        /// From 1.
        round: i32,
        /// Action points left.
        ap: i32,
        /// Action points that a round gives.
        max_ap: i32,
        /// Refresh points held.
        rap: i32,
        /// The size of the pool, and the price of a refresh.
        max_rap: i32,
        /// The RAP that [method Battle.stop] would add now, with that of relics.
        rap_from_stop: i32,
        /// Whether the item window is open with nothing to decide, so that [method Battle.settle] can follow at once.
        skips_item_window: bool,
        /// Whether [method Battle.settle] should follow [method Battle.stop] at once, as the battle is won.
        ends_at_once: bool,
        /// Whether there is Focus to be had in this battle.
        has_focus: bool,
        /// The round's Focus, without that of finds under flags.
        focus: i32,
        /// Whether an item can still be chosen for this round's settlement.
        can_choose_item: bool,
        /// Hints left on this level.
        hints: i32,
        /// Whether hints are never spent.
        unlimited_hints: bool,
        /// Wrong flags that will bring no backlash.
        wards: i32,
        /// Flags that still cost no AP in this round.
        free_flags: i32,
        /// Free flags that a round gives.
        max_free_flags: i32,
        /// Whether [method Battle.refresh] would be accepted.
        can_refresh: bool,
        /// Whether the explorer strikes before the enemies in this round.
        explorer_first: bool,
        /// Whether the battle is fought in the dark, where the enemies go first.
        dark: bool,
        /// The attack that every enemy has gained by enraging.
        enrage: i32,
        /// The round in which enemies begin to enrage.
        enrage_round: i32,
        /// The explorer as a fighter.
        explorer: Option<Gd<FighterView>>,
        /// The enemies that stand.
        enemies: Array<Gd<FighterView>>,
        /// Every kind of shard, with the number gathered in this round, and then the boons and finds gathered.
        haul: Array<Gd<Thing>>,
        /// The items held, overflow included.
        bag: Array<Gd<ItemView>>,
        /// How many items the bag holds.
        bag_slots: i32,
    }
}

record! {
    /// The explorer or an enemy.
    FighterView {
        /// An enemy's number for the whole battle; -1 for the explorer.
        number: i32,
        /// Its id, which names its scene in `art/creatures/`.
        kind: GString,
        /// Its name.
        title: GString,
        /// What it is like: its moves, and what it does to the board.
        text: GString,
        /// How an enemy changes the sweeping, a line for each way.
        quirk: GString,
        /// An enemy's line of colour; empty if the strings have none.
        flavour: GString,
        /// Whether it is a boss.
        is_boss: bool,
        /// Health left.
        health: i32,
        /// Greatest health.
        max_health: i32,
        /// The strength of its blow, with statuses and enrage.
        attack: i32,
        /// Decides who is likely to go first.
        speed: i32,
        /// Whether the explorer aims at it.
        targeted: bool,
        /// What an enemy will do in this round; `null` for the explorer.
        intent: Option<Gd<Thing>>,
        /// The damage of each blow of that intent, before control and block.
        blows: PackedInt32Array,
        /// Its statuses, with their stacks.
        statuses: Array<Gd<Thing>>,
    }
}

pub(super) fn number(who: Who) -> i32 {
    match who {
        Who::Explorer => -1,
        Who::Enemy(number) => number.into(),
    }
}

impl BattleView {
    pub fn of(game: &Game) -> Option<Gd<Self>> {
        let (view, content) = (game.view()?, &**game.content());
        let battle = view.battle.as_ref()?;
        let (fight, haul) = (battle.fight, battle.haul);
        let describer = Describer::on_level(content, &view);
        let fighter = |who| FighterView::of(describer, view.explorer, fight, who);
        let shards = content.shards.values().map(|shard| {
            let held = haul.shards.get(&shard.id).copied().unwrap_or(0);
            describer.counted(shard.id.about(content), held, view.explorer.shard_cap(content, shard.id).unwrap_or(0))
        });
        let boons = haul.boons.iter().map(|(&id, &held)| describer.counted(id.about(content), held, content[id].cap));
        let finds = haul.finds.iter().filter(|find| matches!(find, Reward::Shard { .. } | Reward::Boon { .. }));
        let finds = finds.map(|&find| describer.find(find));
        Some(Gd::from_object(Self {
            phase: name_of(battle.phase),
            rank: BattleRank::of(fight.rank).name(),
            round: battle.round,
            ap: battle.ap,
            max_ap: view.explorer.ap(content),
            rap: battle.rap,
            max_rap: content.numbers.rap,
            rap_from_stop: game.rap_from_stop(),
            skips_item_window: prompts::skips_item_window(game),
            ends_at_once: prompts::ends_at_once(game),
            has_focus: content[battle.plan].sharp_focus > 0 || battle.focus > 0,
            focus: battle.focus,
            can_choose_item: prompts::can_choose_item(game),
            hints: view.hints,
            unlimited_hints: view.explorer.unlimited_hints,
            wards: battle.wards,
            free_flags: battle.free_flags,
            max_free_flags: view.explorer.quantity(content, Quantity::FreeFlags).max(0),
            can_refresh: game.check(Action::Refresh).is_ok(),
            explorer_first: fight.explorer_first,
            dark: fight.dark,
            enrage: fight.enrage(content),
            enrage_round: content.numbers.enrage.first_round(fight.rank),
            explorer: Some(fighter(Who::Explorer)),
            enemies: fight.standing().map(|(number, _)| fighter(Who::Enemy(number))).collect(),
            haul: shards.chain(boons).chain(finds).collect(),
            bag: ItemView::bag(game, describer, view.explorer),
            bag_slots: content.numbers.bag_slots,
        }))
    }
}

impl FighterView {
    fn of(describer: Describer, explorer: &Explorer, fight: &Fight, who: Who) -> Gd<Self> {
        let content = describer.content;
        let (kind, about, intent) = match who {
            Who::Explorer => (string(explorer.kind.as_str()), explorer.kind.about(content), None),
            Who::Enemy(number) => {
                let foe = &fight.enemies[usize::from(number)];
                (string(foe.kind.as_str()), foe.kind.about(content), foe.intent)
            }
        };
        let blows = intent.iter().flat_map(|&intent| &content[intent].effects).filter_map(|effect| match effect {
            Effect::Blow(share) => Some(fight.blow(content, explorer, who, 0, *share)),
            _ => None,
        });
        let statuses = fight.statuses_of(who).iter().map(|status| {
            let mut about = status.id.about(content);
            about.lines.push(Text::new("about.left").with("amount", status.left));
            describer.counted(about, status.stacks, content[status.id].cap)
        });
        let enemy = usize::try_from(number(who)).ok().map(|number| fight.enemies[number].kind);
        let (health, max_health) = fight.health(content, explorer, who);
        Gd::from_object(Self {
            number: number(who),
            kind,
            title: say(&about.name),
            flavour: about.flavour().as_ref().map(say_if_worded).unwrap_or_default(),
            text: describer.lines(about.lines),
            quirk: enemy.map(|enemy| describer.lines(wording::quirks(content, enemy))).unwrap_or_default(),
            is_boss: enemy.is_some_and(|enemy| content[enemy].rank == EnemyRank::Boss),
            health,
            max_health,
            attack: fight.quantity(content, explorer, who, Quantity::Attack),
            speed: fight.quantity(content, explorer, who, Quantity::Speed),
            targeted: who == Who::Enemy(fight.target),
            intent: intent.map(|intent| describer.thing(intent)),
            blows: blows.collect(),
            statuses: statuses.collect(),
        })
    }
}
