//! Strict reading of a request's JSON, with a pointer to whatever is wrong.

use std::ops::RangeInclusive;

use serde_json::Value;

/// In order of priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ErrorCode {
    Invalid,
    Unsupported,
    Illegal,
    Internal,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct RequestError {
    pub code: ErrorCode,
    pub message: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub path: String,
}

impl RequestError {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), path: String::new() }
    }
}

/// A value in a request, and the JSON Pointer that leads to it.
#[derive(Clone)]
pub struct JsonField<'a> {
    value: &'a Value,
    path: String,
}

impl<'a> JsonField<'a> {
    /// The largest integer that every JSON reader holds exactly.
    pub const LARGEST: u64 = (1 << 53) - 1;

    pub fn root(value: &'a Value) -> Self {
        Self { value, path: String::new() }
    }

    pub fn fault(&self, code: ErrorCode, message: impl Into<String>) -> RequestError {
        RequestError { path: self.path.clone(), ..RequestError::new(code, message) }
    }

    pub fn invalid(&self, message: impl Into<String>) -> RequestError {
        self.fault(ErrorCode::Invalid, message)
    }

    fn child(&self, key: &str, value: &'a Value) -> Self {
        Self { value, path: format!("{}/{}", self.path, key.replace('~', "~0").replace('/', "~1")) }
    }

    /// Checks that this is an object with no keys but those `known`.
    pub fn with_keys(self, known: &[&str]) -> Result<Self, RequestError> {
        let object = self.value.as_object().ok_or_else(|| self.invalid("expected an object"))?;
        match object.iter().find(|(key, _)| !known.contains(&key.as_str())) {
            Some((key, value)) => Err(self
                .child(key, value)
                .invalid(format!("unknown field; known are {}", known.join(", ")))),
            None => Ok(self),
        }
    }

    pub fn get(&self, key: &str) -> Option<Self> {
        self.value.get(key).map(|value| self.child(key, value))
    }

    pub fn required(&self, key: &str) -> Result<Self, RequestError> {
        self.get(key)
            .ok_or_else(|| self.child(key, self.value).invalid(format!("{key} is required")))
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(Self) -> Result<T, RequestError>,
    ) -> Result<Option<T>, RequestError> {
        self.get(key).map(read).transpose()
    }

    pub fn integer(&self, range: RangeInclusive<u64>) -> Result<u64, RequestError> {
        let expected = || {
            self.invalid(format!("expected an integer from {} to {}", range.start(), range.end()))
        };
        self.value.as_u64().filter(|number| range.contains(number)).ok_or_else(expected)
    }

    pub fn boolean(&self) -> Result<bool, RequestError> {
        self.value.as_bool().ok_or_else(|| self.invalid("expected true or false"))
    }

    pub fn text(&self) -> Result<&'a str, RequestError> {
        self.value.as_str().ok_or_else(|| self.invalid("expected a string"))
    }

    pub fn items(&self) -> Result<Vec<Self>, RequestError> {
        let items = self.value.as_array().ok_or_else(|| self.invalid("expected an array"))?;
        Ok(items
            .iter()
            .enumerate()
            .map(|(index, item)| self.child(&index.to_string(), item))
            .collect())
    }
}
