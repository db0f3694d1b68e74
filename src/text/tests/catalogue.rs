//! Checks the ids and arguments in the source code against the Fluent files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;

use crate::coach::Lesson;
use crate::rules::{Level, Opening};
use crate::text::localizer::ENGLISH_FILES;

type Names<'a> = BTreeSet<&'a str>;

/// The variables and the other messages that a message mentions.
#[derive(Default)]
struct Uses {
    variables: Names<'static>,
    messages: Names<'static>,
}

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name]),
            InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name]),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| self.add_pattern(&variant.value));
        }
    }
}

struct Catalogue(BTreeMap<&'static str, Uses>);

impl Catalogue {
    /// Panics at a syntax error or a duplicate id.
    fn english() -> Self {
        let mut messages = BTreeMap::new();
        for source in ENGLISH_FILES {
            let resource = parser::parse(source).unwrap_or_else(|(_, errors)| {
                let lines = errors.iter().map(|error| source[error.pos.start..].lines().next());
                panic!("{errors:?} at {:?}", lines.collect::<Vec<_>>())
            });
            for entry in resource.body {
                let Entry::Message(message) = entry else { continue };
                let (id, mut uses) = (message.id.name, Uses::default());
                uses.add_pattern(&message.value.unwrap_or_else(|| panic!("{id} has no text")));
                assert!(messages.insert(id, uses).is_none(), "{id} is defined twice");
            }
        }
        Self(messages)
    }

    /// With those of the messages that it includes. `None` if any of them is missing.
    fn variables(&self, id: &str) -> Option<Names<'static>> {
        let uses = self.0.get(id)?;
        uses.messages.iter().try_fold(uses.variables.clone(), |variables, included| {
            Some(&variables | &self.variables(included)?)
        })
    }
}

/// The Rust files under `src` with their comment lines removed, apart from this one.
fn sources() -> Vec<String> {
    let (mut paths, mut sources) =
        (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")], vec![]);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "rs") && !path.ends_with(file!()) {
            let text = fs::read_to_string(path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            sources.push(code.collect::<Vec<_>>().join("\n"));
        }
    }
    sources
}

/// The id and the argument names of each `tr!` in `code`.
fn calls(code: &str) -> impl Iterator<Item = (&str, Names<'_>)> {
    let is_whole_word = |&(at, _): &(usize, _)| !code[..at].ends_with(char::is_alphanumeric);
    code.match_indices("tr!(").filter(is_whole_word).map(|(at, start)| {
        let arguments = split_arguments(&code[at + start.len()..]);
        // A comma between a closure's parameters or type arguments leaves a piece with no name.
        let names = arguments[2..].iter().filter_map(|argument| argument.split_once(" ="));
        let is_name = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
        (arguments[1].trim_matches('"'), names.map(|(name, _)| name).filter(is_name).collect())
    })
}

/// Splits at the commas outside brackets and strings, up to the bracket that ends the call.
fn split_arguments(code: &str) -> Vec<&str> {
    let (mut arguments, mut start, mut depth, mut in_string) = (Vec::new(), 0, 0, false);
    let mut characters = code.char_indices();
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '"' => in_string = !in_string,
            _ if in_string => {}
            '(' | '[' | '{' => depth += 1,
            ',' | ')' if depth == 0 => {
                arguments.push(code[start..at].trim());
                start = at + 1;
                if character == ')' {
                    break;
                }
            }
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    arguments
}

#[test]
fn calls_are_found_however_they_are_nested() {
    let code =
        r#"include_str!("a"); tr!(f(a, b), "outer", x = tr!(l, "inner", y = "),\""), z = 1,)"#;
    let expected = [("outer", Names::from(["x", "z"])), ("inner", Names::from(["y"]))];
    assert_eq!(calls(code).collect::<Vec<_>>(), expected);
}

#[test]
fn every_call_names_a_message_and_passes_exactly_its_variables() {
    let (catalogue, sources) = (Catalogue::english(), sources());
    let calls = sources.iter().flat_map(|code| calls(code));
    let wrong = calls.filter_map(|(id, passed)| match catalogue.variables(id) {
        None => Some(format!("{id} is missing, or includes a message that is")),
        Some(used) => (used != passed).then(|| format!("{id} uses {used:?}, not {passed:?}")),
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_message_is_used() {
    let by_word = |word| ["name", "about"].map(|it| format!("opening-{it}-{word}"));
    let mut by_key = Opening::ALL.map(|opening| by_word(opening.word())).concat();
    by_key.extend(Level::ladder().map(|level| format!("level-name-{}", level.number())));
    by_key.extend(Level::NAMED.map(|level| format!("level-{}", level.word())));
    for (key, count) in Lesson::all().map(|lesson| (lesson.key(), lesson.puzzles().len())) {
        by_key.extend(
            (1..=count).map(|it| format!("lesson-{key}-{it}")).chain([format!("lesson-{key}")]),
        );
    }
    let (Catalogue(messages), code) =
        (Catalogue::english(), format!("{}{by_key:?}", sources().concat()));
    assert!(by_key.iter().all(|id| messages.contains_key(id.as_str())), "{by_key:?}");
    let is_used = |id: &str| {
        code.contains(&format!("\"{id}\"")) || messages.values().any(|it| it.messages.contains(id))
    };
    let unused: Vec<_> = messages.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}
