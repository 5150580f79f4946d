//! A step as a save has it.

use serde::{Deserialize, Serialize};

use crate::old_maid::{AutoChoice, Step};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoggedStep {
    #[serde(flatten)]
    pub step: Step,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unchosen: Option<AutoChoice>,
}

impl From<Step> for LoggedStep {
    fn from(step: Step) -> Self {
        Self { step, unchosen: None }
    }
}
