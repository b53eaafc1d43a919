//! Finds a parameter that is passed by value where the program needed a reference.
//!
//! Right programs change their copies too, so the source alone can't tell. The proof is a trial:
//! the same runs are made again with a reference, and the program is then correct.

use super::{Checker, Plan, evidence_of};
use crate::finding::{Finding, Problem};
use crate::protocol::{CopiedParameter, Job};
use crate::verdict::verdict;

/// So many parameters are tried one at a time.
const MAX_TRIALS: usize = 4;

impl Checker {
    pub(super) fn passed_by_value(&self, plan: &Plan) -> Result<Option<Finding>, Job> {
        let copied = &self.program.survey.copied_parameters;
        if copied.is_empty() || self.is_correct(plan) {
            return Ok(None);
        }
        let one_at_a_time = copied.chunks(1).take(MAX_TRIALS);
        for parameters in one_at_a_time.chain([&copied[..]]) {
            if self.is_correct(&self.with_references(plan, parameters)?) {
                let names: Vec<_> = parameters.iter().map(|it| it.name.as_str()).collect();
                return Ok(Some(Finding {
                    line: Some(parameters[0].line),
                    variable: Some(names.join(", ")),
                    ..Finding::new(Problem::PassedByValue)
                }));
            }
        }
        Ok(None)
    }

    fn is_correct(&self, plan: &Plan) -> bool {
        verdict(&evidence_of(&self.rows(plan)), plan.goal).finding.is_none()
    }

    fn with_references(&self, plan: &Plan, parameters: &[CopiedParameter]) -> Result<Plan, Job> {
        let mut trial = plan.clone();
        for (run, _) in &mut trial.runs {
            let by_reference = parameters.iter().map(|it| it.name.clone()).collect();
            *run = self.run_of(Job { by_reference, ..self.runs[*run].job.clone() })?;
        }
        Ok(trial)
    }
}
