//! Offering optional jumps, the first time that a player fights the compulsory one.

use super::{Activity, Play};
use crate::{Context, board::Refusal};

impl Play {
    pub(super) fn explain_refusal(&mut self, refusal: Refusal, cx: &mut Context) {
        if refusal == Refusal::MustJump && !cx.settings.house_rule_offered {
            cx.change_settings(|settings| settings.house_rule_offered = true);
            self.activity = Activity::OfferingHouseRule;
        }
        // The offer gives the reason itself.
        if !(refusal == Refusal::MustJump && self.is_offering_house_rule()) {
            cx.notify(refusal.into());
        }
    }

    pub fn is_offering_house_rule(&self) -> bool {
        matches!(self.activity, Activity::OfferingHouseRule)
    }

    /// If the offer is taken, this game goes on under the house rule, and New game has it ready for the next.
    pub fn answer_house_rule(&mut self, taken: bool, cx: &mut Context) {
        if !self.is_offering_house_rule() {
            return;
        }
        self.activity = Activity::None;
        if taken {
            cx.change_settings(|settings| settings.jumps_optional = true);
            self.change(cx, |saved| saved.tree.make_jumps_optional());
        }
    }
}
