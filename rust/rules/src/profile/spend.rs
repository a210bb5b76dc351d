//! Talents for tokens, and relics for materials. Both count from the next fresh adventure.

use super::Profile;
use crate::content::{Content, Id, Recipe, Talent};
use crate::refusal::require;
use crate::{Game, Refusal};

impl Profile {
    pub fn check_talent(&self, content: &Content, talent: Id<Talent>) -> Result<(), Refusal> {
        let Talent { price, requires, .. } = content.talents.get(&talent).ok_or(Refusal::NoSuchChoice)?;
        require(!self.talents.contains(&talent), Refusal::AlreadyLearnt)?;
        require(requires.iter().all(|earlier| self.talents.contains(earlier)), Refusal::TalentClosed)?;
        require(price.unsigned_abs() <= self.tokens, Refusal::NotEnoughTokens)
    }

    pub fn check_recipe(&self, content: &Content, recipe: Id<Recipe>) -> Result<(), Refusal> {
        let Recipe { needs, .. } = content.recipes.get(&recipe).ok_or(Refusal::NoSuchChoice)?;
        require(self.awaits(content, |rank| rank.crafting).is_none(), Refusal::RankTooLow)?;
        require(self.crafted.is_none_or(|relic| !content.has(relic)), Refusal::AlreadyCrafted)?;
        let enough = needs.iter().all(|need| need.count.unsigned_abs() <= self.held(need.material));
        require(enough, Refusal::NotEnoughMaterials)
    }
}

impl Game {
    pub fn learn(&mut self, talent: Id<Talent>) -> Result<(), Refusal> {
        let profile = &mut self.state.profile;
        profile.check_talent(&self.content, talent)?;
        profile.tokens -= self.content[talent].price.unsigned_abs();
        profile.talents.insert(talent);
        Ok(())
    }

    pub fn craft(&mut self, recipe: Id<Recipe>) -> Result<(), Refusal> {
        let profile = &mut self.state.profile;
        profile.check_recipe(&self.content, recipe)?;
        let Recipe { relic, ref needs, .. } = self.content[recipe];
        for need in needs {
            *profile.materials.entry(need.material).or_default() -= need.count.unsigned_abs();
        }
        profile.crafted = Some(relic);
        Ok(())
    }
}
