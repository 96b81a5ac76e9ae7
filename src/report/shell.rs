//! Quotes the arguments of the commands that we print, so that pasting one runs nothing else.

/// `text` as one argument for the user's shell.
pub fn quote(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:+".contains(c) || (cfg!(windows) && c == '\\');
    // Double quotes work in every shell, but leave these characters their meaning in one or another.
    let is_live_in_double_quotes = |c: char| "\"$`!%“”„".contains(c) || (c == '\\' && !cfg!(windows));
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else if text.contains(char::is_control) {
        escaped(text)
    } else if !text.contains(is_live_in_double_quotes) {
        format!("\"{text}\"")
    } else if cfg!(windows) {
        // PowerShell takes curly quotes for straight ones.
        format!("'{}'", text.replace(['\'', '‘', '’', '‚', '‛'], "''"))
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// A flag and its value, which must not be taken for another flag.
pub fn flag(name: &str, value: &str) -> String {
    let between = if value.starts_with('-') { '=' } else { ' ' };
    format!("{name}{between}{}", quote(value))
}

/// Only a file's name can hold a control character, and only outside Windows.
fn escaped(text: &str) -> String {
    let bytes = text.bytes().map(|byte| {
        if byte.is_ascii_alphanumeric() || b"./".contains(&byte) {
            char::from(byte).to_string()
        } else {
            format!("\\x{byte:02x}")
        }
    });
    format!("$'{}'", bytes.collect::<String>())
}

#[cfg(all(test, unix))]
mod tests {
    use super::quote;

    #[test]
    fn bash_reads_back_what_was_quoted() {
        for text in [
            "chat",
            "pomme d'amour",
            "$(echo x)",
            "`echo x`",
            "a!b",
            "l'\"a\\",
            "*",
            "~",
            "a;b",
            "",
            "é\x1b[2J\n",
        ] {
            let echo = std::process::Command::new("bash")
                .args(["-c", &format!("printf %s {}", quote(text))])
                .output()
                .unwrap();
            assert_eq!(String::from_utf8(echo.stdout).unwrap(), text);
        }
    }
}
