//! Reads JSON as editors and tools save it.

use std::borrow::Cow;

use jsonc_parser::ast::Value as Node;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The largest file that people edit, in bytes.
pub const FILE_LIMIT: usize = 4 << 20;
const NESTING_LIMIT: usize = 48;

/// Why a file that people edit is no JSON.
pub(crate) struct SyntaxError {
    pub line: usize,
    pub message: String,
}

/// Passes over a byte-order mark, and reads `8.0` as 8: Godot and spreadsheets write whole numbers that way.
pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    let mut value = serde_json::from_str(&text_of(bytes))?;
    make_whole(&mut value);
    serde_json::from_value(value)
}

/// Reads a file that people edit, which may also hold comments and trailing commas. An error names its line or field.
pub fn read_edited<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let text = with_line_feeds(text);
    let root = parse(&text).map_err(|error| format!("line {}: {}", error.line.max(1), error.message))?;
    let mut value = Value::from(root);
    make_whole(&mut value);
    serde_path_to_error::deserialize(value).map_err(|error| error.to_string())
}

/// A short digest of a value, against accidents.
pub fn check_value(value: &impl Serialize) -> String {
    format!("{:016x}", mines::hash(&serde_json::to_vec(value).unwrap_or_default()))
}

fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The parser ends a comment only at a line feed, and lines are counted by them.
pub(crate) fn with_line_feeds(text: &str) -> String {
    text_of(text.as_bytes()).replace("\r\n", "\n").replace('\r', "\n")
}

pub(crate) fn parse(text: &str) -> Result<Node<'_>, SyntaxError> {
    let at_start = |message: String| SyntaxError { line: 1, message };
    if text.len() > FILE_LIMIT {
        return Err(at_start(format!("the file is larger than {FILE_LIMIT} bytes")));
    }
    if nests_too_deeply(text) {
        return Err(at_start(format!("brackets nest more than {NESTING_LIMIT} deep")));
    }
    let options = ParseOptions {
        allow_loose_object_property_names: false,
        allow_hexadecimal_numbers: false,
        allow_unary_plus_numbers: false,
        allow_bare_decimal_point_numbers: false,
        allow_non_finite_numbers: false,
        ..ParseOptions::default()
    };
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options).map_err(|error| {
        let rest = text.get(error.range().start..).and_then(|rest| rest.lines().next()).unwrap_or_default();
        let place = if rest.is_empty() { String::new() } else { format!(" at `{}`", clipped(rest)) };
        SyntaxError { line: error.line_display(), message: format!("{}{place}", error.kind()) }
    })?;
    parsed.value.ok_or_else(|| at_start("the file is empty".into()))
}

pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}

/// As much of a word from a file as a message repeats.
pub fn clipped(word: &str) -> &str {
    word.char_indices().nth(64).map_or(word, |(end, _)| &word[..end])
}

/// The parser recurses, so depth is measured first.
fn nests_too_deeply(text: &str) -> bool {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let mut depth = 0_usize;
    while let Ok(Some(token)) = scanner.scan() {
        match token {
            Token::OpenBrace | Token::OpenBracket => depth += 1,
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > NESTING_LIMIT {
            return true;
        }
    }
    false
}

pub(crate) fn make_whole(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ => {
            // Larger ones may have been rounded.
            if let Some(whole) = value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e15) {
                *value = (whole as i64).into();
            }
        }
    }
}

/// For `skip_serializing_if`. A field that is added after a release is left out while it holds nothing, so that the
/// release's digests stay as they were.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
