//! A level's map.

use godot::prelude::*;
use mines::Cell;
use rules::view::{MapView as Map, SiteView as Site};
use rules::{Action, Game};

use super::describer::Describer;
use super::reply::obstacle;
use super::thing::Thing;
use crate::convert::{NOWHERE, size_vector, vector, vectors};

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
        /// Every cell of rock, on a level whose rock can be hollow.
        rock: Array<Gd<RockView>>,
        /// The torch that breaking in burns.
        breach_torch: i32,
        /// The new sites of a shortest way to the boss, its own included. Each burns one torch.
        way_to_boss: Array<Vector2i>,
        /// The health that the next site entered in the dark would take.
        dark_hurt: i32,
        /// The percentage points that it would add to enemies.
        dark_enemy_percent: i32,
    }
}

record! {
    /// One site of the map.
    SiteView {
        /// Its place in the grid.
        cell: Vector2i,
        /// Its kind; `null` while that is hidden.
        thing: Option<Gd<Thing>>,
        /// Whether its kind is known, and is one that shows from afar.
        landmark: bool,
        /// Steps from the entrance. Deeper fights are harder.
        depth: i32,
        /// Whether it has been entered, and so has paid.
        visited: bool,
        /// Whether [method Adventure.travel] can go there.
        open: bool,
        /// Whether a mechanism was left alone here. Travelling to it, even from this site, meets it again.
        waiting: bool,
        /// Whether a clue to a mechanism is seen to lie here.
        clue: bool,
        /// Who waits at the boss's site, or at a fight that is near. Each icon is `enemy.id`, and names a scene in
        /// `art/creatures/`.
        enemies: Array<Gd<Thing>>,
        /// How many of its eight neighbours are hollow rock; -1 until it is visited, or where no rock is hollow.
        draught: i32,
        /// For a shortcut, the site at its other end; otherwise (-1, -1).
        leads_to: Vector2i,
        /// The new sites that must be entered to stand here, this one included.
        steps: i32,
        /// The new sites of a shortest way here, and then on to the boss.
        way_by: Array<Vector2i>,
    }
}

record! {
    /// A cell of rock that could hide something.
    RockView {
        /// Its place in the grid.
        cell: Vector2i,
        /// Whether it has been broken into in vain.
        solid: bool,
        /// Whether a crack gives it away, as one does until the player has broken into a hollow.
        cracked: bool,
        /// Whether [method Adventure.breach] would take it now.
        breachable: bool,
        /// Why not; empty if it would.
        obstacle: GString,
    }
}

impl MapView {
    pub fn of(game: &Game) -> Option<Gd<Self>> {
        let (view, map, content) = (game.view()?, game.chart()?, game.content());
        let describer = Describer::on_level(content, &view);
        let sites =
            map.sites.iter().filter_map(|(cell, site)| Some(SiteView::of(describer, &map, cell, site.as_ref()?)));
        let rock = map.rock.iter().map(|rock| {
            let checked = game.check(Action::Breach { at: rock.at });
            let (cell, breachable) = (vector(rock.at), checked.is_ok());
            RockView { cell, solid: rock.solid, cracked: rock.cracked, breachable, obstacle: obstacle(checked) }
        });
        let (darkness, next) = (&content.numbers.darkness, map.gloom.saturating_add(1));
        Some(Gd::from_object(Self {
            size: size_vector(map.sites.size()),
            explorer: vector(map.at),
            boss: vector(map.boss),
            sites: sites.collect(),
            rock: rock.map(Gd::from_object).collect(),
            breach_torch: content[view.biome].map.hollows.map_or(0, |hollows| hollows.torch),
            way_to_boss: vectors(&map.way_to(map.boss).unwrap_or_default()),
            dark_hurt: darkness.hurt_per_step.saturating_mul(next),
            dark_enemy_percent: darkness.enemy_percent_per_step.saturating_mul(next),
        }))
    }
}

impl SiteView {
    fn of(describer: Describer, map: &Map, cell: Cell, site: &Site) -> Gd<Self> {
        let kinds = map.enemies.iter().filter(|(at, _)| *at == cell).flat_map(|(_, kinds)| kinds);
        Gd::from_object(Self {
            cell: vector(cell),
            thing: site.kind.map(|kind| describer.thing(kind)),
            landmark: site.kind.is_some_and(|kind| describer.content[kind].landmark),
            depth: site.depth.into(),
            visited: site.visited,
            open: site.open,
            waiting: site.waiting,
            clue: site.clue,
            enemies: kinds.map(|&kind| describer.thing(kind)).collect(),
            draught: site.draught.map_or(-1, i32::from),
            leads_to: site.leads_to.map_or(NOWHERE, vector),
            steps: map.way_to(cell).map_or(0, |way| way.len() as i32),
            way_by: vectors(&map.way_by(cell).unwrap_or_default()),
        })
    }
}
