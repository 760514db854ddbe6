//! A whole strategy, written out.

use std::io::{self, Write};

use mm_config::Variant;
use mm_solver::{Node, Tree};

/// How a strategy is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeFormat {
    /// `{"guess":…,"next":{"0,0":{…}}}`.
    Json,
    /// A Graphviz graph, in which a guess that cannot win has a dashed box.
    Dot,
}

impl TreeFormat {
    /// Writes `tree` to `out`. Symbols are letters or digits, so none needs escaping.
    pub fn write(self, variant: &Variant, tree: &Tree, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Json => json(variant, tree.root(), out).and_then(|()| writeln!(out)),
            Self::Dot => {
                writeln!(
                    out,
                    "digraph strategy {{\n  rankdir=LR;\n  node [shape=box];"
                )?;
                dot(variant, tree.root(), &mut 0, out)?;
                writeln!(out, "}}")
            }
        }
    }
}

fn json(variant: &Variant, node: Node<'_>, out: &mut impl Write) -> io::Result<()> {
    write!(
        out,
        r#"{{"guess":"{}","next":{{"#,
        variant.write_code(node.guess())
    )?;
    for (index, (feedback, branch)) in node.branches().enumerate() {
        write!(out, r#"{}"{feedback}":"#, if index > 0 { "," } else { "" })?;
        json(variant, branch, out)?;
    }
    write!(out, "}}}}")
}

/// Writes `node` as number `next`, and leaves that at the first free number.
fn dot(
    variant: &Variant,
    node: Node<'_>,
    next: &mut usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let own = *next;
    *next += 1;
    writeln!(
        out,
        r#"  n{own} [label="{}"{}];"#,
        variant.write_code(node.guess()),
        if node.can_win() { "" } else { ", style=dashed" }
    )?;
    for (feedback, branch) in node.branches() {
        writeln!(out, r#"  n{own} -> n{next} [label="{feedback}"];"#)?;
        dot(variant, branch, next, out)?;
    }
    Ok(())
}
