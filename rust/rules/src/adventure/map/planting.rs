//! Puts further sites on a map that has been carved: visitors, a route's, and those that perks bring.

use super::{Map, Place, distance_from};
use crate::content::{Content, Holds, Id, MapPlan, Site};

impl Map {
    /// Puts a site on a new map, as near to a depth as it can, in place of filler if there is any. It never stands on
    /// the shortest way, so it can be passed by.
    pub fn plant(&mut self, content: &Content, plan: &MapPlan, site: Id<Site>, depth: u8) {
        let way = self.way_to_boss();
        let is_filler = |site| plan.filler.iter().any(|option| option.then == site);
        let yields =
            |site| is_filler(site) || plan.features.contains(&site) && content[site].holds != Some(Holds::Door);
        let aside = self
            .places()
            .filter(|(cell, place)| place.depth > 1 && !place.visited && !way.contains(cell) && yields(place.site));
        let aside = aside.filter(|&(cell, _)| self.riddle_at(cell).is_none());
        if let Some((cell, &place)) =
            aside.min_by_key(|(_, place)| (!is_filler(place.site), place.depth.abs_diff(depth)))
        {
            self.sites[cell] = Some(Place { site, ..place });
        }
    }

    /// Puts a site on the shortest way, in place of its last small stop. With none, it is planted aside.
    pub fn plant_on_the_way(&mut self, content: &Content, plan: &MapPlan, site: Id<Site>) {
        let is_stop = |place: &Place| !place.visited && plan.way.iter().any(|option| option.then == place.site);
        match self
            .way_to_boss()
            .into_iter()
            .filter(|&cell| self.riddle_at(cell).is_none())
            .rfind(|&cell| self.sites[cell].as_ref().is_some_and(is_stop))
        {
            Some(cell) => self.sites[cell] = self.sites[cell].map(|place| Place { site, ..place }),
            None => self.plant(content, plan, site, 0),
        }
    }

    /// Puts a site in place of the filler that lies nearest to the shortest way; a shortcut, nearest to the entrance.
    pub fn plant_beside_the_way(&mut self, content: &Content, plan: &MapPlan, site: Id<Site>) {
        let way = self.way_to_boss();
        let yields = |place: &Place| {
            let is_filler = plan.filler.iter().any(|option| option.then == place.site);
            place.depth > 1 && !place.visited && is_filler && !content[place.site].landmark
        };
        let aside = self.places().filter(|(cell, place)| !way.contains(cell) && yields(place));
        let aside = aside.filter(|&(cell, _)| self.riddle_at(cell).is_none());
        let leads_to = way.iter().rev().nth(1).copied().filter(|_| content[site].shortcut);
        let nearest = aside.min_by_key(|&(cell, place)| (leads_to.map(|_| place.depth), distance_from(&way, cell)));
        if let Some((cell, &place)) = nearest {
            self.sites[cell] = Some(Place { site, leads_to, ..place });
        }
    }
}
