//! CSV in which a bot's name or output cannot become a formula.

use crate::record::on_one_line;

/// With the full-width forms, which Excel also accepts in some languages.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(super) enum Field {
    Text(String),
    Number(f64),
    Empty,
}

impl Field {
    pub(super) fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    /// Empty if it cannot be written as it is. A `'` in a shell command would undo its quoting.
    pub(super) fn verbatim(text: String) -> Self {
        if Self::text(&text).written() == text { Self::Text(text) } else { Self::Empty }
    }

    pub(super) fn count(count: usize) -> Self {
        Self::Number(count as f64)
    }

    fn written(self) -> String {
        match self {
            // Where decimals have a comma, a spreadsheet splits the line at semicolons.
            Self::Text(text) => {
                Vec::from_iter(on_one_line(&text).split(';').map(defused)).join(";")
            }
            // Adding zero turns a negative zero into a positive one.
            Self::Number(number) => (number + 0.0).to_string(),
            Self::Empty => String::new(),
        }
    }
}

fn defused(text: &str) -> String {
    let is_formula = text.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

/// The rows must be of one length.
pub(super) fn csv(rows: impl IntoIterator<Item = Vec<Field>>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(Field::written)).expect("the rows are alike");
    }
    let bytes = writer.into_inner().expect("memory can be written");
    // Excel needs the byte-order mark to read UTF-8, and simple scripts trip over it.
    if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_numbers_stay_numbers() {
        let texts = ["=1+1", " \t@SUM(A1)", "-2", "a;=b", "Ann, \"the\"\nbest"].map(Field::text);
        let row = texts.into_iter().chain([Field::Number(-2.0), Field::Empty]).collect();
        let expected = "'=1+1,'@SUM(A1),'-2,a;'=b,\"Ann, \"\"the\"\" best\",-2,\n";
        assert_eq!(String::from_utf8(csv([row])).unwrap(), expected);
        let commands = ["bot 'a;=b'", "bot 'a  b'", "bot 'a;b'"].map(String::from);
        assert_eq!(csv([commands.map(Field::verbatim).into()]), b",,bot 'a;b'\n");
        assert_eq!(csv([vec![Field::text("Zoë")]]), "\u{feff}Zoë\n".as_bytes());
    }
}
