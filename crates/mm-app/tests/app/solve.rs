use std::fs;

use serde_json::Value;

use crate::Home;
use crate::known::Known;

#[test]
fn the_known_results_come_out() {
    let (home, rows) = (Home::new(), Known::all());
    assert_eq!(rows.len(), 47);
    for row in rows.iter().filter(|row| row.is_quick) {
        row.check(&home.run(&format!("solve --json {}", row.options), "").out);
    }
}

#[test]
fn a_tree_is_written_as_json_or_graphviz_and_nothing_else_is_left() {
    fn guesses(node: &Value) -> usize {
        1 + node["next"]
            .as_object()
            .unwrap()
            .values()
            .map(guesses)
            .sum::<usize>()
    }
    let home = Home::new();
    home.run("solve --tree knuth.json", "").says("5,801");
    home.run("solve --tree knuth.DOT", "").says("5,801");
    home.run(
        "solve --strategy optimal --max-guesses 4 --tree knuth.json",
        "",
    )
    .fails(1, "within 4");

    let tree: Value = serde_json::from_slice(&fs::read(home.file("knuth.json")).unwrap()).unwrap();
    assert_eq!(
        (
            &tree["guess"],
            &tree["next"]["0,3"]["guess"],
            &tree["next"]["4,0"]
        ),
        (&"BBGG".into(), &"BGBO".into(), &Value::Null)
    );
    assert_eq!(
        fs::read_to_string(home.file("knuth.DOT"))
            .unwrap()
            .matches(" -> ")
            .count(),
        guesses(&tree) - 1
    );
    assert_eq!(fs::read_dir(home.file("")).unwrap().count(), 2);
}
