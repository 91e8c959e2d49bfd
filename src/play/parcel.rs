//! A value on its way to or from a worker.

use std::any::Any;

use serde::{Deserialize, Serialize};

use crate::model::Portable;

/// Threads pass the value itself. It becomes bytes only when it is serialised, as for a web worker.
pub enum Parcel {
    Value(Box<dyn Packable>),
    Bytes(Vec<u8>),
}

/// The desktop needs no bytes, and the code for them would add a twentieth to its program.
const USES_BYTES: bool = cfg!(any(test, target_family = "wasm"));

pub trait Packable: Any + Send {
    fn pack(&self) -> Vec<u8>;
}

impl<T: Portable> Packable for T {
    fn pack(&self) -> Vec<u8> {
        let bytes = USES_BYTES.then(|| postcard::to_allocvec(self).expect("it is plain data"));
        bytes.expect("this host passes values")
    }
}

impl Parcel {
    pub fn of(value: impl Portable) -> Self {
        Self::Value(Box::new(value))
    }

    pub fn open<T: Portable>(self) -> T {
        let value = match self {
            Self::Value(value) => (value as Box<dyn Any>).downcast().ok().map(|value| *value),
            Self::Bytes(bytes) if USES_BYTES => postcard::from_bytes(&bytes).ok(),
            Self::Bytes(_) => None,
        };
        value.expect("a parcel is opened as what it holds")
    }
}

impl Serialize for Parcel {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Value(value) => (**value).pack().serialize(serializer),
            Self::Bytes(bytes) => bytes.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Parcel {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::Bytes)
    }
}
