//! What following a route changes on the map.

use super::Journey;
use crate::content::{Content, Enemy, Id, Route};

impl Journey {
    /// The one that has been followed furthest, with its steps.
    pub fn route(&self) -> Option<(Id<Route>, i32)> {
        self.story.routes.iter().map(|(&route, &steps)| (route, steps)).max_by_key(|&(_, steps)| steps)
    }

    /// As a level begins, and as the first step is taken.
    pub(super) fn plant_route(&mut self, content: &Content) {
        let Some((route, _)) = self.route().filter(|_| !self.is_in_the_deep(content)) else { return };
        let (route, plan) = (&content[route], &content[self.level].map);
        if let Some(site) = route.on_the_way {
            self.map.plant_on_the_way(content, plan, site);
        }
        for &site in &route.sites {
            self.map.plant_beside_the_way(content, plan, site);
        }
    }

    pub(super) fn boss_of_route<'c>(&self, content: &'c Content) -> Option<&'c [Id<Enemy>]> {
        let (route, steps) = self.route().filter(|_| self.is_on_the_last_level(content))?;
        content[route].last_boss.as_ref().filter(|boss| steps >= boss.steps).map(|boss| &boss.enemies[..])
    }
}
