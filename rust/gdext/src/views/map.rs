//! A level's map.

use godot::prelude::*;
use rules::Content;
use rules::view::MapView as Map;
use rules::wording::Describe;

use super::thing::Thing;
use crate::convert::vector;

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
    pub(super) fn of(content: &Content, map: &Map) -> Gd<Self> {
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
