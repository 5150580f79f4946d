//! A graph of one or more series of values.

pub struct Graph {
    pub series: Vec<Series>,
    /// The values at the bottom and at the top.
    pub range: (f64, f64),
    /// Those two in words, unless the scale needs none.
    pub scale: Option<[String; 2]>,
    /// Signs at the foot of the graph, each under the value with that index.
    pub marks: Vec<(usize, char)>,
    /// A click types this word, and the index of the value there.
    pub typed_by_a_click: Option<&'static str>,
}

pub struct Series {
    /// It may be empty if there is only one series.
    pub name: String,
    pub values: Vec<f64>,
    pub style: SeriesStyle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SeriesStyle {
    /// Filled from zero, which must be within the range.
    Area,
    Line,
    /// A separate bar for each of the latest values.
    Bars,
}

impl Graph {
    pub fn new(values: Vec<f64>, style: SeriesStyle, range: (f64, f64)) -> Self {
        let series = vec![Series { name: String::new(), values, style }];
        Self { series, range, scale: None, marks: Vec::new(), typed_by_a_click: None }
    }

    pub fn with_scale(self, in_words: impl Fn(f64) -> String) -> Self {
        Self { scale: Some([self.range.0, self.range.1].map(in_words)), ..self }
    }
}
