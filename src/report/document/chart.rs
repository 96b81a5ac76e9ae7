//! Totals round by round, as inline SVG.
//!
//! Only the leaders are named on the large chart, since more lines than that cannot be told apart. In a
//! crowd, everyone then gets a small chart of their own. Places are percentages and the text is not
//! scaled, so that it is as readable on a phone as on a projector.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use crate::report::layout::shortened;

/// As many as there are colours.
const MOST_NAMED: usize = 6;
/// Beyond so many, the others get no line and no small chart.
const MOST_DRAWN: usize = 120;
const MOST_STEP_LABELS: usize = 10;
const MOST_GRID_LINES: u64 = 5;
/// In columns of text. A name has up to two such lines.
const NAME_WIDTH: usize = 15;
/// The height of a name's line, in percent of the chart's.
const LINE_HEIGHT: f64 = 8.0;

pub struct Chart {
    pub title: String,
    /// The name of each round.
    pub steps: Vec<String>,
    /// The best first.
    pub curves: Vec<Curve>,
    /// What stands above the small charts.
    pub legend: String,
}

pub struct Curve {
    pub rank: usize,
    pub name: String,
    /// One for each step.
    pub values: Vec<f64>,
    /// The last value, as it is written.
    pub last: String,
}

/// The vertical axis.
struct Scale {
    step: u64,
    top: u64,
}

impl Scale {
    /// With a line at every 1, 2, 5, 10, 20 or so on.
    fn up_to(most: f64) -> Self {
        let most = (most as u64).saturating_add(u64::from(most.fract() > 0.0)).max(1);
        let mut steps = (0..18).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_u64.pow(zeros)));
        let step = steps.find(|&step| most.div_ceil(step) <= MOST_GRID_LINES).unwrap_or(most);
        Self { step, top: most.next_multiple_of(step) }
    }

    /// From the top, in percent.
    fn y(&self, value: f64) -> f64 {
        100.0 - 100.0 * value / self.top as f64
    }

    /// A line's corners, from 0 at the start.
    fn corners(&self, values: &[f64]) -> Vec<String> {
        let corner = |(at, &value): (usize, &f64)| format!("{:.1},{:.1}", x(at, values.len()), self.y(value));
        [0.0].iter().chain(values).enumerate().map(corner).collect()
    }

    fn line(&self, curve: &Curve) -> Markup {
        html! { polyline points=(self.corners(&curve.values).join(" ")) {} }
    }
}

fn x(step: usize, steps: usize) -> f64 {
    100.0 * step as f64 / steps.max(1) as f64
}

fn percent(place: f64) -> String {
    format!("{place:.1}%")
}

/// Moves labels apart, which are given from the top down, and keeps them above the foot of the chart.
fn spread(mut places: Vec<f64>, height: f64) -> Vec<f64> {
    let mut free = 0.0;
    for place in &mut places {
        *place = place.max(free);
        free = *place + height;
    }
    free = 100.0;
    for place in places.iter_mut().rev() {
        *place = place.min(free);
        free = *place - height;
    }
    places
}

impl Curve {
    fn end(&self) -> f64 {
        self.values.last().copied().unwrap_or(0.0)
    }

    fn label(&self) -> Vec<String> {
        let first = textwrap::wrap(&self.name, NAME_WIDTH).into_iter().next().unwrap_or_default();
        let rest = self.name.strip_prefix(&*first).unwrap_or_default().trim_start();
        let second = (!rest.is_empty()).then(|| shortened(rest, NAME_WIDTH));
        [first.into_owned()].into_iter().chain(second).collect()
    }
}

impl Chart {
    pub fn html(&self) -> Markup {
        let scale = Scale::up_to(self.curves.iter().map(Curve::end).fold(0.0, f64::max));
        let drawn = &self.curves[..self.curves.len().min(MOST_DRAWN)];
        let (named, others) = drawn.split_at(drawn.len().min(MOST_NAMED));
        let labels: Vec<_> = named.iter().map(Curve::label).collect();
        let widest = labels.iter().flatten().map(|line| line.width()).max().unwrap_or(0);
        let height = LINE_HEIGHT * labels.iter().map(Vec::len).max().unwrap_or(1) as f64 + 1.0;
        let places = spread(named.iter().map(|curve| scale.y(curve.end())).collect(), height);
        html! {
            div.chart style=(format!("--name:{widest}")) {
                svg role="img" aria-label=(self.title) {
                    (self.axes(&scale))
                    svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                        g.others { @for curve in others { (scale.line(curve)) } }
                        @for (at, curve) in named.iter().enumerate().rev() {
                            g data-line=(at) { (scale.line(curve)) }
                        }
                    }
                    @for (at, (lines, y)) in labels.iter().zip(places).enumerate() {
                        text.label data-line=(at) x="100%" dx="0.4em" y=(percent(y)) dy="0.35em" {
                            tspan.dot { "● " }
                            (lines[0])
                            @if let Some(line) = lines.get(1) { " " tspan x="100%" dx="1.6em" dy="1.1em" { (line) } }
                        }
                    }
                }
            }
            @if !others.is_empty() { (self.one_by_one(drawn, &scale)) }
        }
    }

    fn axes(&self, scale: &Scale) -> Markup {
        let count = self.steps.len();
        let labelled = self.steps.iter().enumerate().rev().step_by(count.div_ceil(MOST_STEP_LABELS).max(1));
        html! {
            @for value in (0..=scale.top / scale.step).map(|line| line * scale.step) {
                @let y = percent(scale.y(value as f64));
                line x2="100%" y1=(y) y2=(y) {}
                text.value dx="-0.5em" y=(y) dy="0.35em" { (value) }
            }
            g.steps data-many[count > MOST_STEP_LABELS / 2] {
                @for (at, step) in labelled {
                    text x=(percent(x(at + 1, count))) y="100%" dy="1.4em" { (step) }
                }
            }
        }
    }

    fn one_by_one(&self, curves: &[Curve], scale: &Scale) -> Markup {
        let edge = |pick: fn(f64, f64) -> f64| {
            let at_step =
                |at: usize| self.curves.iter().map(|curve| curve.values[at]).reduce(pick).unwrap_or(0.0);
            scale.corners(&(0..self.steps.len()).map(at_step).collect::<Vec<_>>())
        };
        let band: Vec<_> = edge(f64::max).into_iter().chain(edge(f64::min).into_iter().rev()).collect();
        let band = band.join(" ");
        html! {
            h3 { (self.legend) }
            ul.curves {
                @for (at, curve) in curves.iter().enumerate() {
                    li data-line=[(at < MOST_NAMED).then_some(at)] {
                        svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true" {
                            polygon points=(band) {}
                            (scale.line(curve))
                        }
                        p { span.grow { (curve.rank) ". " bdi { (curve.name) } } b { (curve.last) } }
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_of_close_lines_do_not_overlap_or_leave_the_chart() {
        assert_eq!(spread(vec![10.0, 10.0, 50.0], 9.0), [10.0, 19.0, 50.0]);
        assert_eq!(spread(vec![0.0, 100.0, 100.0, 100.0], 9.0), [0.0, 82.0, 91.0, 100.0]);
    }

    #[test]
    fn the_scale_holds_the_best_total_in_round_steps() {
        for (most, step, top) in [(0.0, 1, 1), (4.5, 1, 5), (36.0, 10, 40), (50.0, 10, 50), (251.0, 100, 300)]
        {
            let scale = Scale::up_to(most);
            assert_eq!((scale.step, scale.top), (step, top), "{most}");
        }
    }
}
