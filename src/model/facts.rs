//! Named figures.

use serde::Serialize;

/// Named figures, as `info` and `autoplay` print them.
pub type Facts = serde_json::Map<String, serde_json::Value>;

/// The fields of a struct as [`Facts`].
pub fn facts(value: impl Serialize) -> Facts {
    match serde_json::to_value(value) {
        Ok(serde_json::Value::Object(fields)) => fields,
        _ => Facts::new(),
    }
}

/// The mean of `values`, if there are any.
pub fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
