//! Quotes the arguments of the commands that we print, so that pasting one runs nothing else.

use std::path::Path;

use crate::sheet::is_unprintable;

/// `text` as one argument for the user's shell.
pub fn quote(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:+".contains(c) || (cfg!(windows) && c == '\\');
    // Double quotes work in every shell, but leave these characters their meaning in one or another.
    let is_live_in_double_quotes = |c: char| "\"$`!%“”„".contains(c) || (c == '\\' && !cfg!(windows));
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else if text.contains(is_spelled_out) {
        escaped(text.as_bytes())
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

/// The same for a path, which may be in no known encoding.
pub fn quote_path(path: &Path) -> String {
    path.to_str().map_or_else(|| escaped(path.as_os_str().as_encoded_bytes()), quote)
}

/// A terminal would act on it, or it would not come back from the screen as it went.
fn is_spelled_out(c: char) -> bool {
    is_unprintable(c) || (c.is_whitespace() && c != ' ')
}

/// An argument with all but its plainest characters as numbers. Only a file's name ever needs this.
fn escaped(bytes: &[u8]) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"./_ ".contains(&byte);
    if cfg!(windows) {
        let units: Vec<_> = String::from_utf8_lossy(bytes).encode_utf16().collect();
        let spelled = units.into_iter().map(|unit| match u8::try_from(unit) {
            Ok(byte) if is_plain(byte) => char::from(byte).to_string(),
            _ => format!("$([char]{unit})"),
        });
        return format!("\"{}\"", spelled.collect::<String>());
    }
    let spelled =
        |&byte: &u8| if is_plain(byte) { char::from(byte).to_string() } else { format!("\\{byte:03o}") };
    let text: String = bytes.iter().map(spelled).collect();
    // Every shell has `$(…)`, but it drops a line end at the end.
    if bytes.ends_with(b"\n") { format!("$'{text}'") } else { format!("\"$(printf '{text}')\"") }
}

#[cfg(all(test, unix))]
mod tests {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    use super::*;

    fn read_back(shell: &str, argument: &str) -> Vec<u8> {
        assert!(!argument.contains(is_unprintable), "{argument:?}");
        std::process::Command::new(shell)
            .args(["-c", &format!("printf %s {argument}")])
            .output()
            .unwrap()
            .stdout
    }

    #[test]
    fn a_shell_reads_back_what_was_quoted() {
        let texts = ["chat", "pomme d'amour", "$(echo x)", "`echo x`", "a!b", "l'\"a\\", "*", "~", "a;b", ""];
        for text in texts.into_iter().chain(["é\x1b[2J\n%s'", "-\u{202E}txt.exe", "a\u{A0}b\u{2028}"]) {
            for shell in ["sh", "bash"] {
                assert_eq!(read_back(shell, &quote(text)), text.as_bytes(), "{shell}");
            }
        }
        assert_eq!(read_back("bash", &quote("a\n")), b"a\n");
        assert_eq!(read_back("sh", &quote_path(Path::new(OsStr::from_bytes(b"Zo\xE9.txt")))), b"Zo\xE9.txt");
    }
}
