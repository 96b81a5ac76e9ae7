//! A whole screen of a dialogue, cut into pages if it does not fit its window.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::glass::Size;
use super::layout::{GAP, clipped, hang};
use super::{Cap, Hotkey, Styling, WIDTH, key_lines};
use crate::text::Messages;

/// From top to bottom. Only the body is paged, so the keys are always in view.
#[derive(Clone, Default)]
pub struct Screen {
    pub title: String,
    /// What came of the last key.
    pub notice: String,
    pub body: String,
    /// The line of the body that must be in view, which then chooses the page.
    pub focus: Option<usize>,
    pub help: String,
    pub input: Option<Input>,
    /// What is said of the input as it is typed.
    pub echo: String,
    pub keys: Vec<Hotkey>,
    /// Enter turns the pages, and does what its key says only on the last.
    pub is_read_through: bool,
}

#[derive(Clone, Default)]
pub struct Input {
    pub label: String,
    /// The text on either side of the cursor.
    pub before: String,
    pub after: String,
    /// What Tab would add.
    pub ghost: String,
}

/// A screen as laid out for one window.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Frame {
    pub lines: Vec<String>,
    /// The column and the row.
    pub cursor: Option<(usize, usize)>,
    /// From 0.
    pub page: usize,
    pub pages: usize,
}

impl Screen {
    pub fn titled(title: String) -> Self {
        Self { title, ..Self::default() }
    }

    /// A printed page, whose first line is its title.
    pub fn of_page(text: &str) -> Self {
        let (title, body) = text.split_once('\n').unwrap_or((text, ""));
        Self { title: title.to_owned(), body: body.trim_matches('\n').to_owned(), ..Self::default() }
    }

    pub fn frame(&self, messages: &Messages, styling: Styling, size: Size, page: usize) -> Frame {
        let width = size.width.min(WIDTH);
        let mut notice = fitted(&self.notice, width);
        let most_notice = (size.height / 3).max(1);
        if notice.len() > most_notice {
            notice.truncate(most_notice - 1);
            notice.push("…".to_owned());
        }
        let top = [fitted(&styling.strong(&self.title), width), notice];
        let help = fitted(&self.help, width);
        let echo = fitted(&self.echo, width);
        let mut middle = help.clone();
        let mut column = 0;
        if let Some(input) = &self.input {
            let line;
            (line, column) = input.line(styling, size.width);
            middle.push(line);
        }
        middle.extend(echo);

        let body = fitted(&self.body, width);
        let room = |keys: &[String]| {
            let around: usize =
                top.iter().chain([&middle]).filter(|part| !part.is_empty()).map(|part| part.len() + 1).sum();
            size.height.saturating_sub(around + keys.len() + 1).max(1)
        };
        let mut keys = key_lines(messages, &self.keys, width);
        let mut pages = cut_into_pages(&body, room(&keys));
        if pages.len() > 1 {
            // One line says which page this is, and the others may grow by one.
            pages = cut_into_pages(
                &body,
                room(&keys).saturating_sub(1 + usize::from(self.is_read_through)).max(1),
            );
        }
        let focus = self.focus.map(|line| {
            self.body.lines().take(line).map(|line| fitted(line, width).len().max(1)).sum::<usize>()
        });
        let page = match focus {
            Some(line) => pages.iter().rposition(|page| page.start <= line).unwrap_or(0),
            None => page.min(pages.len() - 1),
        };
        if pages.len() > 1 {
            if self.is_read_through && page + 1 < pages.len() {
                let others = self.keys.iter().copied().filter(|key| key.cap != Cap::Enter);
                keys = key_lines(
                    messages,
                    &[Hotkey::NEXT_PAGE].into_iter().chain(others).collect::<Vec<_>>(),
                    width,
                );
            }
            let mut footer = text!(messages, "play-page-number", page = page + 1, of = pages.len());
            if focus.is_none() {
                footer += &format!("   {}", text!(messages, "play-turn-the-page"));
            }
            keys.insert(0, styling.doubtful(clipped(&footer, width)));
        }

        let mut lines = Vec::new();
        let mut cursor = None;
        let [title, notice] = top;
        for (part, is_middle) in [
            (title, false),
            (notice, false),
            (body[pages[page].clone()].to_vec(), false),
            (middle, true),
            (keys, false),
        ] {
            if !part.is_empty() && !lines.is_empty() {
                lines.push(String::new());
            }
            if is_middle && self.input.is_some() {
                cursor = Some((column, lines.len() + help.len()));
            }
            lines.extend(part);
        }
        // In a very low window, the top gives way.
        let over = lines.len().saturating_sub(size.height);
        lines.drain(..over);
        let cursor = cursor.and_then(|(column, row)| Some((column, row.checked_sub(over)?)));
        Frame { lines, cursor, page, pages: pages.len() }
    }
}

impl Input {
    /// The line and its cursor's column. A line too long for the window slides.
    fn line(&self, styling: Styling, width: usize) -> (String, usize) {
        let label = clipped(&self.label, width / 2);
        let room = width.saturating_sub(label.width() + 1);
        let mut used = 0;
        let overflows = |c: char| {
            used += c.width().unwrap_or(0);
            used > room
        };
        let before = self.before.rsplit(overflows).next().unwrap_or_default();
        let after = clipped(&self.after, room.saturating_sub(before.width()));
        // Without colour, it could be taken for what was typed.
        let ghost = if styling.has_colour {
            clipped(&self.ghost, room.saturating_sub(before.width() + after.width()))
        } else {
            ""
        };
        (format!("{label}{before}{after}{}", styling.faint(ghost)), label.width() + before.width())
    }
}

/// A block of lines on the left, text beside it, and the keys below. None if they do not fit.
pub fn beside(block: &[String], text: &str, keys: &[String], size: Size) -> Option<Frame> {
    const NARROWEST: usize = 30;
    let block_width = block.first().map_or(0, |line| textwrap::core::display_width(line)) + GAP;
    let width = size.width.checked_sub(block_width).filter(|&width| width >= NARROWEST)?;
    let room = size.height.checked_sub(keys.len()).filter(|&room| room >= block.len())?;
    let text = fitted(text, width);
    let rows = block.len().max(text.len()).min(room);
    let mut lines = Vec::new();
    for row in 0..rows {
        let left = block.get(row).map_or(" ".repeat(block_width), |line| format!("{line}{:GAP$}", ""));
        lines.push(left + text.get(row).map_or("", String::as_str));
    }
    if rows < room {
        lines.push(String::new());
    }
    lines.extend_from_slice(keys);
    Some(Frame { lines, pages: 1, ..Frame::default() })
}

/// The lines of `text`, wrapped under their own indent if they are too wide.
pub fn fitted(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.lines() {
        if textwrap::core::display_width(line) <= width {
            lines.push(line.to_owned());
        } else {
            let rest = line.trim_start_matches(' ');
            let indent = " ".repeat((line.len() - rest.len()).min(width / 4));
            lines.extend(hang(&indent, rest, width).lines().map(str::to_owned));
        }
    }
    lines
}

/// At least one page. A page ends at an empty line, unless that would leave over half of it blank.
fn cut_into_pages(lines: &[String], room: usize) -> Vec<std::ops::Range<usize>> {
    let mut pages = Vec::new();
    let mut start = 0;
    while lines.len() - start > room {
        let gap = (start + room.div_ceil(2)..=start + room).rfind(|&at| lines[at].is_empty());
        pages.push(start..gap.unwrap_or(start + room));
        start = gap.map_or(start + room, |gap| gap + 1);
    }
    pages.push(start..lines.len());
    pages
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Locale;
    use crate::words::Lang;

    fn screen() -> Screen {
        let body = (1..=40).map(|number| {
            if number % 9 == 0 {
                "\n".to_owned()
            } else {
                format!("  <{number}> {}\n", "mot ".repeat(number / 2))
            }
        });
        let input = Input { label: "Ana> ".to_owned(), before: "é漢".repeat(40), ..Input::default() };
        Screen {
            title: "Manche 1".to_owned(),
            notice: "Noté. ".repeat(30),
            body: body.collect(),
            help: "Tapez un mot.".to_owned(),
            input: Some(input),
            keys: vec![Hotkey::STANDINGS, Hotkey::CHALLENGE, Hotkey::RULINGS, Hotkey::SHEETS, Hotkey::QUIT],
            is_read_through: true,
            ..Screen::default()
        }
    }

    fn frame(screen: &Screen, width: usize, height: usize, page: usize) -> Frame {
        screen.frame(
            &Messages { locale: Locale(Lang::French), ..Messages::default() },
            Styling::default(),
            Size { width, height },
            page,
        )
    }

    #[test]
    fn a_screen_fits_any_window() {
        for width in (2..100).step_by(7) {
            for height in 1..30 {
                let frame = frame(&screen(), width, height, 1);
                assert!(
                    frame.lines.len() <= height && frame.lines.iter().all(|line| line.width() <= width),
                    "{width} by {height}"
                );
            }
        }
    }

    #[test]
    fn every_line_is_on_a_page_with_the_title_and_the_keys() {
        for width in [50, 60, 80] {
            let pages: Vec<_> = (0..frame(&screen(), width, 24, 0).pages)
                .map(|page| frame(&screen(), width, 24, page).lines.join("\n"))
                .collect();
            assert!(pages.iter().all(|page| page.starts_with("Manche 1") && page.contains("[q] quitter")));
            for number in (1..=40).filter(|number| number % 9 != 0) {
                assert_eq!(pages.concat().matches(&format!("<{number}>")).count(), 1);
            }
        }
    }

    #[test]
    fn the_line_in_focus_is_in_view() {
        for line in [0, 12, 30, 39] {
            let frame = frame(&Screen { focus: Some(line), ..screen() }, 60, 24, 0);
            assert!(frame.lines.concat().contains(&format!("<{}>", line + 1)));
        }
    }
}
