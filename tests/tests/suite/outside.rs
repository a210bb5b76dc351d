//! The rule test that docs/architecture.md shows is this one, word for word.

#[path = "../../outside/tests/lucky_tooth.rs"]
mod lucky_tooth;

#[test]
fn the_manual_shows_the_outside_crate_as_it_is() {
    let manual = include_str!("../../../docs/architecture.md");
    assert!(manual.contains(include_str!("../../outside/Cargo.toml")));
    assert!(manual.contains(include_str!("../../outside/tests/lucky_tooth.rs")));
}
