//! The hands that pass the tracker's filter, and what they come to.

use std::sync::Arc;

use crate::poker::coach::MistakeReview;
use crate::poker::tracking::{HandFilter, TrackerTotals};
use crate::store::default_player;
use crate::study::{CareerFindings, CareerReviewTask, RealHands};
use crate::ui::context::UiContext;
use crate::ui::feature::Outcome;
use crate::ui::features::coach::findings::FindingsPanel;
use crate::ui::features::coach::statistics::filtered_statistics;
use crate::ui::features::coach::winnings_graph::winnings_graph;
use crate::ui::narrate::{career, tracker as words};
use crate::ui::page::{Block, Table, Tone};
use crate::ui::text::Text;

pub struct TrackerView {
    pub hands: Arc<RealHands>,
    pub filter: HandFilter,
    /// In the order played.
    pub places: Vec<usize>,
    totals: TrackerTotals,
    pub findings: FindingsPanel,
}

impl TrackerView {
    pub fn new(hands: Arc<RealHands>, filter: HandFilter, context: &UiContext) -> Self {
        let task = CareerReviewTask::of_real_hands(Arc::clone(&hands), &context.waker);
        let name = default_player::name(&context.home, context.profile.as_ref());
        let places = hands.matching(&filter);
        let totals = hands.totals(&places);
        Self { hands, filter, places, totals, findings: FindingsPanel::new(task, name) }
    }

    pub fn refilter(&mut self, filter: HandFilter) {
        self.places = self.hands.matching(&filter);
        self.totals = self.hands.totals(&self.places);
        self.filter = filter;
        self.narrow_the_findings();
    }

    pub fn update(&mut self, context: &mut UiContext) -> Outcome {
        if self.findings.update(context) {
            self.narrow_the_findings();
        }
        self.findings.open_any_waiting_drill(context)
    }

    fn narrow_the_findings(&mut self) {
        let Some(all) = &self.findings.task.findings else { return };
        let mistakes =
            all.review.mistakes.iter().filter(|it| self.places.binary_search(&it.hand).is_ok());
        let mut findings = CareerFindings::of_a_review(MistakeReview::new(
            mistakes.cloned().collect(),
            self.places.len(),
        ));
        if self.filter.suits_the_pros_figures() {
            findings.totals = self.totals.career;
        }
        self.findings.narrow_to(findings);
    }

    pub fn results(&self, selected: usize, text: Text) -> Vec<Block<'_>> {
        let rows = words::results(&self.totals, text);
        let mut blocks = vec![
            Block::text(words::extent(&self.totals, text), Tone::Strong),
            Block::Table(Table::new(&text.results_table_heading(), "<>", rows).selecting(selected)),
            Block::Graph(winnings_graph(&self.totals.running, text)),
        ];
        if let Some(leak) = self.findings.review().and_then(|review| review.surest_leak()) {
            blocks.push(Block::text(text.work_on_first(career::habit(leak, text)), Tone::Accent));
        }
        blocks.push(Block::text(self.findings.summary(text), Tone::Faint));
        blocks
    }

    pub fn statistics(&self, selected: usize, text: Text) -> Vec<Block<'_>> {
        filtered_statistics(&self.totals.career, &self.filter, Some(selected), text)
    }
}
