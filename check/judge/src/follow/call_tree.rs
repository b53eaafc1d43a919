//! The calls of one recursive function, as a tree that may be the search.

use crate::trace::Value;
use crate::trace::{Call, Trace};
use std::collections::BTreeSet;

/// One call of the recursive function: a node of the tree.
#[derive(Clone, Copy)]
pub struct Branch {
    pub call: usize,
    /// Its parent and the root of its tree, as indices into `branches`.
    pub parent: Option<usize>,
    pub root: usize,
    pub depth: usize,
}

pub struct CallTree<'a> {
    pub trace: &'a Trace,
    pub function: &'a str,
    /// In the order of the calls.
    pub branches: Vec<Branch>,
    /// For each call of the trace, its branch. A call of a helper function gets the branch that
    /// called it.
    pub owners: Vec<Option<usize>>,
}

/// No search of a board is deeper, so the rest of an endless recursion is left out.
const MAX_DEPTH: usize = 34;

impl<'a> CallTree<'a> {
    /// Each recursive function's tree. One that calls itself from several lines may place a
    /// queen at only one of them, so each line gives a tree too.
    pub fn all(trace: &'a Trace) -> Vec<Self> {
        let recursive = trace.calls.iter().filter(|call| call.recursive);
        let functions: BTreeSet<_> = recursive.map(|call| call.name.as_str()).collect();
        let mut all = Vec::new();
        for function in functions.into_iter().take(8) {
            let whole = Self::new(trace, function, None);
            let inner = whole.branches.iter().filter(|branch| branch.depth > 0);
            let sites: BTreeSet<_> = inner.map(|it| trace.site(&trace.calls[it.call])).collect();
            all.push(whole);
            if (2..5).contains(&sites.len()) {
                all.extend(sites.into_iter().map(|site| Self::new(trace, function, Some(site))));
            }
        }
        all
    }

    fn new(trace: &'a Trace, function: &'a str, site: Option<u32>) -> Self {
        let mut branches = Vec::<Branch>::new();
        let mut owners = Vec::new();
        for (index, call) in trace.calls.iter().enumerate() {
            let parent: Option<usize> = call.caller.and_then(|caller| owners[caller]);
            let (root, depth) = parent
                .map_or((branches.len(), 0), |it| (branches[it].root, branches[it].depth + 1));
            let is_branch = call.name == function
                && depth <= MAX_DEPTH
                && (parent.is_none() || site.is_none_or(|site| site == trace.site(call)));
            owners.push(if is_branch { Some(branches.len()) } else { parent });
            branches.extend(is_branch.then_some(Branch { call: index, parent, root, depth }));
        }
        Self { trace, function, branches, owners }
    }

    pub fn call(&self, branch: usize) -> &'a Call {
        &self.trace.calls[self.branches[branch].call]
    }

    /// The calls that led from a branch's parent to it, innermost first.
    pub fn callers(&self, branch: usize) -> impl Iterator<Item = &'a Call> {
        let Branch { call, parent, .. } = self.branches[branch];
        let callers = self.trace.stack(call).skip(1).take(4);
        callers.take_while(move |&it| self.owners[it] == parent).map(|it| &self.trace.calls[it])
    }

    /// A variable as a branch saw it on its first line.
    pub fn own(&self, branch: usize, name: &str) -> Option<&'a Value> {
        self.call(branch).value(name, self.call(branch).start)
    }

    /// A variable as a branch's caller had it.
    pub fn callers_value(&self, branch: usize, name: &str) -> Option<&'a Value> {
        self.callers(branch).find_map(|caller| caller.value(name, self.call(branch).start))
    }

    /// The branches above one, its root included.
    pub fn ancestors(&self, branch: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.branches[branch].parent, |&it| self.branches[it].parent)
    }

    pub fn roots(&self) -> impl Iterator<Item = usize> {
        (0..self.branches.len()).filter(|&it| self.branches[it].depth == 0)
    }

    /// The branches under a root.
    pub fn under(&self, root: usize) -> impl Iterator<Item = usize> + Clone {
        (root + 1..self.branches.len()).take_while(move |&it| self.branches[it].root == root)
    }
}
