//! Charts, as SVG.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor;

const WIDTH: u32 = 480;
const HEIGHT: u32 = 300;
const FONT: &str = "sans-serif";
const GRID: RGBColor = RGBColor(228, 228, 228);
/// Told apart by those who confuse red and green, too.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(86, 180, 233),
    RGBColor(213, 94, 0),
    RGBColor(204, 121, 167),
];

pub struct Series {
    pub name: String,
    /// Each `x` is a whole number.
    pub points: Vec<(i32, f64)>,
}

pub struct Bar {
    pub name: String,
    pub value: f64,
    pub interval: Option<(f64, f64)>,
}

pub fn lines(title: &str, x_name: &str, series: &[Series]) -> Result<String> {
    let points = || series.iter().flat_map(|series| &series.points);
    let first = points().map(|point| point.0).min().unwrap_or(1);
    let last = points().map(|point| point.0).max().unwrap_or(1).max(first + 1);
    let (low, high) = points().fold((0.0, 1.0), |(low, high): (f64, f64), point| (low.min(point.1), high.max(point.1)));
    // The legend has the top of the chart to itself.
    let top = high + (high - low) * if series.len() > 1 { 0.15 + 0.12 * series.len() as f64 } else { 0.08 };
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (WIDTH, HEIGHT)).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .caption(title, (FONT, 19))
            .margin(12)
            .x_label_area_size(40)
            .y_label_area_size(42)
            .build_cartesian_2d(first..last, low..top)?;
        let mut mesh = chart.configure_mesh();
        // An axis of whole numbers cannot be asked for no light lines, so they are hidden instead.
        mesh.max_light_lines(1).light_line_style(TRANSPARENT);
        mesh.bold_line_style(GRID).y_labels(6).label_style((FONT, 15)).x_desc(x_name).draw()?;
        for (Series { name, points }, &colour) in series.iter().zip(COLOURS.iter().cycle()) {
            chart
                .draw_series(LineSeries::new(points.iter().copied(), colour.filled().stroke_width(2)).point_size(2))?
                .label(name)
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], colour.stroke_width(3)));
        }
        if series.len() > 1 {
            let mut legend = chart.configure_series_labels();
            legend.position(SeriesLabelPosition::UpperLeft).margin(4).label_font((FONT, 15)).draw()?;
        }
    }
    Ok(svg)
}

/// One row for each bar, from the top.
pub fn bars(title: &str, bars: &[Bar]) -> Result<String> {
    let most = bars.iter().map(|bar| bar.interval.map_or(bar.value, |(_, high)| high)).fold(1.0, f64::max);
    let mut svg = String::new();
    {
        let rows = bars.len().max(1);
        let area = SVGBackend::with_string(&mut svg, (WIDTH, 80 + 18 * rows as u32)).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .caption(title, (FONT, 19))
            .margin(12)
            .margin_left(160)
            .x_label_area_size(24)
            .build_cartesian_2d(0.0..most * 1.03, rows as f64..0.0)?;
        let mut mesh = chart.configure_mesh();
        mesh.disable_y_mesh().max_light_lines(0).bold_line_style(GRID).x_labels(6).label_style((FONT, 15)).draw()?;
        let anchor = text_anchor::Pos::new(text_anchor::HPos::Right, text_anchor::VPos::Center);
        let style = TextStyle::from((FONT, 15)).pos(anchor);
        for (row, Bar { name, value, interval }) in bars.iter().enumerate() {
            let middle = row as f64 + 0.5;
            chart
                .draw_series([Rectangle::new([(0.0, middle - 0.35), (*value, middle + 0.35)], COLOURS[3].filled())])?;
            chart.draw_series(interval.map(|(low, high)| PathElement::new([(low, middle), (high, middle)], BLACK)))?;
            let (x, y) = chart.backend_coord(&(0.0, middle));
            area.draw_text(name, &style, (x - 6, y))?;
        }
    }
    Ok(svg)
}
