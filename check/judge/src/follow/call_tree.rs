//! The calls of one recursive function, as a tree that may be the search.

use crate::trace::Value;
use crate::trace::{Call, Trace};
use std::collections::BTreeSet;

/// One call of the recursive function: a node of the tree. Elsewhere it is known by its index in
/// [`CallTree::nodes`].
#[derive(Clone, Copy)]
pub struct CallNode {
    /// An index into the trace's calls.
    pub call: usize,
    /// Its parent and the root of its tree, as indices into `nodes`.
    pub parent: Option<usize>,
    pub root: usize,
    pub depth: usize,
}

pub struct CallTree<'a> {
    pub trace: &'a Trace,
    pub function: &'a str,
    /// In the order of the calls.
    pub nodes: Vec<CallNode>,
    /// For each call of the trace, its node. A call of a helper function gets the node that
    /// called it.
    pub owners: Vec<Option<usize>>,
}

/// No search of a board is deeper, so the rest of an endless recursion is left out.
const MAX_DEPTH: usize = 34;
/// Limits the work on a program with many recursive functions.
const MAX_FUNCTIONS: usize = 8;
/// A function that calls itself from more lines than this gets no tree for each line.
const MAX_CALL_SITES: usize = 4;
/// How far up the stack to look, through helper functions, for the callers of a node.
const MAX_CALLERS: usize = 4;

impl<'a> CallTree<'a> {
    /// Each recursive function's tree. One that calls itself from several lines may place a
    /// queen at only one of them, so each line gives a tree too.
    pub fn all(trace: &'a Trace) -> Vec<Self> {
        let recursive = trace.calls.iter().filter(|call| call.recursive);
        let functions: BTreeSet<_> = recursive.map(|call| call.name.as_str()).collect();
        let mut all = Vec::new();
        for function in functions.into_iter().take(MAX_FUNCTIONS) {
            let whole = Self::new(trace, function, None);
            let inner = whole.nodes.iter().filter(|node| node.depth > 0);
            let sites: BTreeSet<_> =
                inner.map(|node| trace.site(&trace.calls[node.call])).collect();
            all.push(whole);
            if (2..=MAX_CALL_SITES).contains(&sites.len()) {
                all.extend(sites.into_iter().map(|site| Self::new(trace, function, Some(site))));
            }
        }
        all
    }

    /// With a `site`, only the recursive calls made from that line are nodes.
    fn new(trace: &'a Trace, function: &'a str, site: Option<u32>) -> Self {
        let mut nodes = Vec::<CallNode>::new();
        let mut owners = Vec::new();
        for (index, call) in trace.calls.iter().enumerate() {
            let parent: Option<usize> = call.caller.and_then(|caller| owners[caller]);
            let (root, depth) = parent
                .map_or((nodes.len(), 0), |parent| (nodes[parent].root, nodes[parent].depth + 1));
            // A function that only starts the search may be an overload of the same name.
            let is_node = call.name == function
                && call.recursive
                && depth <= MAX_DEPTH
                && (parent.is_none() || site.is_none_or(|site| site == trace.site(call)));
            owners.push(if is_node { Some(nodes.len()) } else { parent });
            nodes.extend(is_node.then_some(CallNode { call: index, parent, root, depth }));
        }
        Self { trace, function, nodes, owners }
    }

    pub fn call(&self, node: usize) -> &'a Call {
        &self.trace.calls[self.nodes[node].call]
    }

    /// The calls that led from a node's parent to it, innermost first.
    pub fn callers(&self, node: usize) -> impl Iterator<Item = &'a Call> {
        let CallNode { call, parent, .. } = self.nodes[node];
        let callers = self.trace.stack(call).skip(1).take(MAX_CALLERS);
        callers
            .take_while(move |&caller| self.owners[caller] == parent)
            .map(|caller| &self.trace.calls[caller])
    }

    /// A variable as a node saw it on its first line: a parameter, or one from an outer scope.
    pub fn value_on_entry(&self, node: usize, name: &str) -> Option<&'a Value> {
        self.call(node).value(name, self.call(node).start)
    }

    /// A variable as a node's nearest caller with such a variable had it, at the time of the call.
    pub fn callers_value(&self, node: usize, name: &str) -> Option<&'a Value> {
        self.callers(node).find_map(|caller| caller.value(name, self.call(node).start))
    }

    /// The first call that a node made, if it made any.
    pub fn first_child(&self, node: usize) -> Option<usize> {
        let next = node + 1;
        (self.nodes.get(next)?.parent == Some(node)).then_some(next)
    }

    /// The nodes above one, its root included.
    pub fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.nodes[node].parent, |&above| self.nodes[above].parent)
    }

    /// The outermost calls. A program may start the recursion several times.
    pub fn roots(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].depth == 0)
    }

    /// The nodes under a root, at any depth, in the order of the calls.
    pub fn under(&self, root: usize) -> impl Iterator<Item = usize> + Clone {
        (root + 1..self.nodes.len()).take_while(move |&node| self.nodes[node].root == root)
    }
}
