//! Quoting for `sh`, `bash` and their kin.

use super::{is_plain, is_spelled_out};

/// Between double quotes, these keep a meaning in one shell or another.
const LIVE: &str = "\"$`!%\\“”„";

pub fn quote(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| is_plain(c) || c == ',') {
        text.to_owned()
    } else if text.contains(is_spelled_out) {
        escaped(text.as_bytes())
    } else if text.contains(|c| LIVE.contains(c)) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        format!("\"{text}\"")
    }
}

/// An argument with all but its plainest characters as numbers. Only a file's name ever needs this.
pub fn escaped(bytes: &[u8]) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"./_ ".contains(&byte);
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
    use std::path::Path;

    use super::*;
    use crate::sheet::is_unprintable;
    use crate::text::shell::quote_path;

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
