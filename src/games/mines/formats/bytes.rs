//! Reading a binary file in order, with the offset of any fault.

use std::fmt::Display;

use crate::games::mines::rules::Layout;
use crate::model::{Extent, Grid, Malformed};

pub type Read<T> = Result<T, Malformed>;

pub struct Bytes<'a> {
    all: &'a [u8],
    at: usize,
    /// Where the last value began.
    last: usize,
}

/// How a file writes a mine's cell.
#[derive(Clone, Copy)]
pub enum Numbering {
    XyFrom0,
    XyFrom1,
    YxFrom1,
}

impl<'a> Bytes<'a> {
    pub fn new(all: &'a [u8]) -> Self {
        Self { all, at: 0, last: 0 }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.all[self.at..]
    }

    /// A fault in the value that was read last.
    pub fn fault(&self, cause: impl Display) -> Malformed {
        Malformed::Offset(self.last, cause.to_string())
    }

    pub fn cut_short(&self) -> Malformed {
        Malformed::Offset(self.all.len(), "the file ends too early".into())
    }

    pub fn take(&mut self, count: usize) -> Read<&'a [u8]> {
        let taken = self.rest().get(..count).ok_or_else(|| self.cut_short())?;
        (self.last, self.at) = (self.at, self.at + count);
        Ok(taken)
    }

    /// The next `count` bytes, to be read on their own.
    pub fn section(&mut self, count: usize) -> Read<Self> {
        self.take(count)?;
        Ok(Self { all: &self.all[..self.at], at: self.last, last: self.last })
    }

    pub fn array<const N: usize>(&mut self) -> Read<[u8; N]> {
        self.take(N).map(|bytes| std::array::from_fn(|index| bytes[index]))
    }

    /// Big-endian, in `size` bytes.
    pub fn number(&mut self, size: usize) -> Read<u64> {
        Ok(self.take(size)?.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    pub fn u8(&mut self) -> Read<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Read<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Read<i16> {
        self.array().map(i16::from_be_bytes)
    }

    /// Bytes that follow their count, which takes `size` bytes.
    pub fn counted(&mut self, size: usize) -> Read<&'a [u8]> {
        let count = self.number(size)?;
        self.take(count as usize)
    }

    /// Moves on to the first place where `N` bytes pass `test`.
    pub fn seek<const N: usize>(&mut self, test: impl Fn(&[u8; N]) -> bool) -> Read<&'a [u8]> {
        let found = self.rest().array_windows().position(test);
        self.take(found.ok_or_else(|| self.cut_short())?)
    }

    /// Bytes up to a 0, which is passed over.
    pub fn string(&mut self) -> Read<&'a [u8]> {
        let string = self.seek(|&[byte]| byte == 0)?;
        self.u8().map(|_| string)
    }

    pub fn extent(&self, width: u8, height: u8) -> Read<Extent> {
        let extent = Extent::new(width, height);
        if extent.area() > 0 { Ok(extent) } else { Err(self.fault("the board has no cells")) }
    }

    /// Width, height and a 16-bit count, then that many mines.
    pub fn board(&mut self, numbering: Numbering) -> Read<Layout> {
        let [width, height] = self.array()?;
        let (extent, count) = (self.extent(width, height)?, self.u16()?);
        self.mines(extent, count, numbering)
    }

    pub fn mines(&mut self, extent: Extent, count: u16, numbering: Numbering) -> Read<Layout> {
        let mut mined = Grid::filled(extent, false);
        for _ in 0..count {
            let [a, b] = self.array()?.map(i32::from);
            let cell = match numbering {
                Numbering::XyFrom0 => extent.cell(a, b),
                Numbering::XyFrom1 => extent.cell(a - 1, b - 1),
                Numbering::YxFrom1 => extent.cell(b - 1, a - 1),
            };
            let cell =
                cell.ok_or_else(|| self.fault(format_args!("a mine lies off the {extent} board")))?;
            if std::mem::replace(&mut mined[cell], true) {
                return Err(self.fault(format_args!("the mine at {cell} is listed twice")));
            }
        }
        Ok(Layout::new(extent, mined.cells_where(|&mine| mine)))
    }
}
