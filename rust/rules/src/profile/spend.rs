//! Talents for tokens, and relics for materials. Both count from the next fresh adventure.

use super::Profile;
use crate::content::{Content, Id, Recipe, Talent};
use crate::protocol::{Refusal, require};

impl Profile {
    pub fn check_talent(&self, content: &Content, talent: Id<Talent>) -> Result<(), Refusal> {
        let Talent { price, requires, needs, .. } = content.talents.get(&talent).ok_or(Refusal::NoSuchChoice)?;
        require(!self.talents.contains(&talent), Refusal::AlreadyLearnt)?;
        require(requires.iter().all(|earlier| self.talents.contains(earlier)), Refusal::TalentClosed)?;
        require(self.has_earned(*needs), Refusal::NeedsAchievement)?;
        require(price.unsigned_abs() <= self.tokens, Refusal::NotEnoughTokens)
    }

    pub fn check_recipe(&self, content: &Content, recipe: Id<Recipe>) -> Result<(), Refusal> {
        let Recipe { needs, .. } = content.recipes.get(&recipe).ok_or(Refusal::NoSuchChoice)?;
        require(self.awaits(content, |rank| rank.crafting).is_none(), Refusal::RankTooLow)?;
        require(self.crafted.is_none_or(|relic| !content.has(relic)), Refusal::AlreadyCrafted)?;
        let enough = needs.iter().all(|need| need.count.unsigned_abs() <= self.held(need.material));
        require(enough, Refusal::NotEnoughMaterials)
    }

    pub(crate) fn learn(&mut self, content: &Content, talent: Id<Talent>) -> Result<(), Refusal> {
        self.check_talent(content, talent)?;
        self.tokens -= content[talent].price.unsigned_abs();
        self.talents.insert(talent);
        Ok(())
    }

    pub(crate) fn craft(&mut self, content: &Content, recipe: Id<Recipe>) -> Result<(), Refusal> {
        self.check_recipe(content, recipe)?;
        let Recipe { relic, ref needs, .. } = content[recipe];
        for need in needs {
            *self.materials.entry(need.material).or_default() -= need.count.unsigned_abs();
        }
        self.crafted = Some(relic);
        Ok(())
    }
}
