//! KataGo's network files, of versions 8 to 16.
//!
//! A file lists the layers in the order in which they run. This module knows that order; `file/words.rs` reads names and
//! numbers. Each layer is checked against the one before it, so a network that has been read can always be run.

mod words;

use std::io::{BufRead, Read};
use std::ops::RangeInclusive;

use flate2::bufread::GzDecoder;

use crate::input::{GLOBALS, PLANES};
use crate::layers::{Activation, Convolution, Dense, Kernel, Norm, Pointwise, Stem};
use crate::network::{Block, PolicyHead, Pooling, ValueHead};
use crate::{Network, NetworkError};
use words::Words;

type Result<T> = std::result::Result<T, NetworkError>;

/// The most that a file may unpack to.
const SIZE_LIMIT: u64 = 1 << 30;
const MOST_BLOCKS: usize = 128;
const MOST_CHANNELS: usize = 4096;

impl Network {
    /// The versions of the file format that can be read.
    pub const VERSIONS: RangeInclusive<usize> = 8..=16;

    /// Reads a file in KataGo's format, whether binary or text, and whether or not it is compressed with gzip.
    ///
    /// # Errors
    /// If it is no such file, is damaged or too large, or is of another version or design.
    pub fn read(mut file: impl BufRead) -> Result<Self> {
        let is_packed = file.fill_buf()?.starts_with(b"\x1f\x8b");
        let unpacked: Box<dyn Read> = if is_packed { Box::new(GzDecoder::new(file)) } else { Box::new(file) };
        let mut bytes = Vec::new();
        if unpacked.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > SIZE_LIMIT {
            return Err(NetworkError::TooLarge);
        }
        let mut words = Words::new(&bytes);
        let (Ok(name), Ok(version)) = (words.name(), words.number()) else { return Err(NetworkError::NotANetwork) };
        if !Self::VERSIONS.contains(&version) {
            return Err(NetworkError::Version { name, version });
        }
        Parser { words, version }.network(name)
    }
}

struct Parser<'a> {
    words: Words<'a>,
    version: usize,
}

impl Parser<'_> {
    fn network(mut self, name: String) -> Result<Network> {
        self.expect(PLANES)?;
        self.expect(GLOBALS)?;
        let lead_unit = if self.version >= 13 { self.words.floats(7)?[3] } else { 20.0 };
        self.reserved(8, "metadata_encoder")?;

        self.words.name()?;
        let block_count = self.count(MOST_BLOCKS)?;
        // The widths that follow are given again by each layer.
        self.words.floats(5)?;
        self.reserved(6, "rms_norm")?;
        let stem = self.kernel(PLANES, &[1, 3, 5, 7])?;
        let width = stem.outputs;
        Ok(Network {
            name,
            stem: Stem::new(&stem),
            globals: self.dense(GLOBALS, Some(width))?,
            blocks: self.blocks(block_count, width, true)?,
            last_norm: self.norm(width)?,
            policy: self.policy_head(width)?,
            value: self.value_head(width, lead_unit)?,
        })
    }

    fn blocks(&mut self, count: usize, width: usize, may_nest: bool) -> Result<Vec<Block>> {
        (0..count)
            .map(|_| match self.words.name()?.as_str() {
                "ordinary_block" => self.residual_block(width, false),
                "gpool_block" => self.residual_block(width, true),
                "nested_bottleneck_block" if may_nest => self.bottleneck_block(width),
                other => Err(NetworkError::Unsupported(other.to_owned())),
            })
            .collect()
    }

    fn residual_block(&mut self, width: usize, pools: bool) -> Result<Block> {
        self.words.name()?;
        let first = (self.norm(width)?, self.convolution(width)?);
        let middle = first.1.outputs;
        let mut pooled = None;
        if pools {
            let convolution = self.convolution(width)?;
            let pooling = self.pooling(convolution.outputs, middle)?;
            pooled = Some(Box::new((convolution, pooling)));
        }
        let second = (self.norm(middle)?, self.convolution(middle)?);
        self.words.check(second.1.outputs == width)?;
        Ok(Block::Residual { first, pooled, second })
    }

    fn bottleneck_block(&mut self, width: usize) -> Result<Block> {
        self.words.name()?;
        let count = self.count(MOST_BLOCKS)?;
        let narrow = (self.norm(width)?, self.pointwise(width)?);
        let inner = narrow.1.outputs;
        let blocks = self.blocks(count, inner, false)?;
        let widen = (self.norm(inner)?, self.pointwise(inner)?);
        self.words.check(widen.1.outputs == width)?;
        Ok(Block::Bottleneck { narrow, blocks, widen })
    }

    fn pooling(&mut self, source: usize, target: usize) -> Result<Pooling> {
        Ok(Pooling { norm: self.norm(source)?, to_bias: self.dense(3 * source, Some(target))? })
    }

    fn policy_head(&mut self, width: usize) -> Result<PolicyHead> {
        self.words.name()?;
        let local = self.pointwise(width)?;
        let global = self.pointwise(width)?;
        let pooling = self.pooling(global.outputs, local.outputs)?;
        let last = (self.norm(local.outputs)?, self.pointwise(local.outputs)?);
        let mut pass = self.dense(3 * global.outputs, None)?;
        let mut pass_again = None;
        if self.version >= 15 {
            self.bias(&mut pass)?;
            pass_again = Some((self.activation()?, self.dense(pass.outputs(), None)?));
        }
        Ok(PolicyHead { local, global, pooling, last, pass, pass_again })
    }

    fn value_head(&mut self, width: usize, lead_unit: f32) -> Result<ValueHead> {
        self.words.name()?;
        let local = self.pointwise(width)?;
        let norm = self.norm(local.outputs)?;
        let hidden = (self.biased_dense(3 * local.outputs, None)?, self.activation()?);
        let outcome = self.biased_dense(hidden.0.outputs(), Some(3))?;
        let score = self.biased_dense(hidden.0.outputs(), Some(if self.version >= 9 { 6 } else { 4 }))?;
        let ownership = self.pointwise(local.outputs)?;
        Ok(ValueHead { local, norm, hidden, outcome, score, lead_unit, ownership })
    }

    fn convolution(&mut self, inputs: usize) -> Result<Convolution> {
        Ok(Convolution::new(&self.kernel(inputs, &[3])?))
    }

    fn pointwise(&mut self, inputs: usize) -> Result<Pointwise> {
        Ok(Pointwise::new(&self.kernel(inputs, &[1])?))
    }

    fn kernel(&mut self, inputs: usize, sides: &[usize]) -> Result<Kernel> {
        let name = self.words.name()?;
        let side = self.words.number()?;
        self.expect(side)?;
        self.expect(inputs)?;
        let outputs = self.count(MOST_CHANNELS)?;
        let dilation: [usize; 2] = [self.words.number()?, self.words.number()?];
        if !sides.contains(&side) || dilation != [1, 1] {
            return Err(NetworkError::Unsupported(name));
        }
        Ok(Kernel { side, inputs, outputs, weights: self.words.floats(side * side * inputs * outputs)? })
    }

    /// A batch normalisation and its activation, with the statistics folded into the scale and the bias.
    fn norm(&mut self, channels: usize) -> Result<Norm> {
        self.words.name()?;
        self.expect(channels)?;
        let epsilon: f32 = self.words.number()?;
        let has_scale = self.words.number::<u8>()? != 0;
        let has_bias = self.words.number::<u8>()? != 0;
        let means = self.words.floats(channels)?;
        let variances = self.words.floats(channels)?;
        let mut scales = if has_scale { self.words.floats(channels)? } else { vec![1.0; channels] };
        let mut biases = if has_bias { self.words.floats(channels)? } else { vec![0.0; channels] };
        for channel in 0..channels {
            scales[channel] /= (variances[channel] + epsilon).sqrt();
            biases[channel] -= scales[channel] * means[channel];
        }
        self.words.check(scales.iter().chain(&biases).all(|value| value.is_finite()))?;
        Ok(Norm::new(&scales, &biases, self.activation()?))
    }

    fn activation(&mut self) -> Result<Activation> {
        self.words.name()?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        match self.words.name()?.as_str() {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            other => Err(NetworkError::Unsupported(other.to_owned())),
        }
    }

    fn dense(&mut self, inputs: usize, expected_outputs: Option<usize>) -> Result<Dense> {
        self.words.name()?;
        self.expect(inputs)?;
        let outputs = self.count(MOST_CHANNELS)?;
        self.words.check(expected_outputs.is_none_or(|expected| expected == outputs))?;
        Ok(Dense { weights: self.words.floats(inputs * outputs)?, biases: vec![0.0; outputs] })
    }

    fn biased_dense(&mut self, inputs: usize, expected_outputs: Option<usize>) -> Result<Dense> {
        let mut dense = self.dense(inputs, expected_outputs)?;
        self.bias(&mut dense)?;
        Ok(dense)
    }

    fn bias(&mut self, dense: &mut Dense) -> Result<()> {
        self.words.name()?;
        self.expect(dense.outputs())?;
        dense.biases = self.words.floats(dense.outputs())?;
        Ok(())
    }

    /// Numbers that files have from version 15, and that are 0 unless the network has what they stand for.
    fn reserved(&mut self, count: usize, meaning: &str) -> Result<()> {
        if self.version >= 15 && self.words.floats(count)?.iter().any(|&value| value != 0.0) {
            return Err(NetworkError::Unsupported(meaning.to_owned()));
        }
        Ok(())
    }

    fn expect(&mut self, expected: usize) -> Result<()> {
        let found: usize = self.words.number()?;
        self.words.check(found == expected)
    }

    fn count(&mut self, most: usize) -> Result<usize> {
        let count = self.words.number()?;
        self.words.check((1..=most).contains(&count))?;
        Ok(count)
    }
}
