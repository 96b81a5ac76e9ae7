//! A picture file as its pixels alone. A photo also holds where it was taken and by whom, which no phone
//! may be sent.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::problem::PictureFault::{self, Damaged, OtherFormat, TooLarge};
use crate::sheet::MOST_DOCUMENT;

const MOST_PIXELS: u64 = 64_000_000;
/// In pixels, of the picture that is sent.
const LONGEST_SIDE: u32 = 2000;
const JPEG_QUALITY: u8 = 85;

#[derive(Clone)]
pub struct Picture {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

/// All that can be told without decoding, which would take minutes for an album.
pub fn check(path: &Path) -> Result<(), PictureFault> {
    open(path).map(drop)
}

/// The picture upright, and small enough for a crowded Wi-Fi.
pub fn read(path: &Path) -> Result<Picture, PictureFault> {
    let (mut decoder, format) = open(path)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(fault)?;
    if image.width().max(image.height()) > LONGEST_SIDE {
        image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    image.apply_orientation(orientation);
    let mut bytes = Vec::new();
    let format = if format == ImageFormat::Png || image.has_alpha() {
        image.write_to(Cursor::new(&mut bytes), ImageFormat::Png).map_err(fault)?;
        ImageFormat::Png
    } else {
        image.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY)).map_err(fault)?;
        ImageFormat::Jpeg
    };
    Ok(Picture { media_type: format.to_mime_type(), bytes })
}

/// The format is that of the file's first bytes, whatever it is called.
fn open(path: &Path) -> Result<(impl ImageDecoder, ImageFormat), PictureFault> {
    let file = path.metadata().ok().filter(fs::Metadata::is_file).ok_or(Damaged)?;
    if file.len() > MOST_DOCUMENT as u64 {
        return Err(TooLarge);
    }
    let bytes = fs::read(path).map_err(|_| Damaged)?;
    let format = image::guess_format(&bytes).ok().filter(ImageFormat::reading_enabled).ok_or(OtherFormat)?;
    if !has_its_end(&bytes, format) {
        return Err(Damaged);
    }
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS || decoder.total_bytes() > 4 * MOST_PIXELS {
        return Err(TooLarge);
    }
    Ok((decoder, format))
}

fn fault(error: ImageError) -> PictureFault {
    match error {
        ImageError::Limits(_) => TooLarge,
        ImageError::Unsupported(_) => OtherFormat,
        _ => Damaged,
    }
}

/// A JPEG that is cut short decodes with no error, as a picture that is part grey.
fn has_its_end(bytes: &[u8], format: ImageFormat) -> bool {
    // A phone may put a short film after the end.
    let has = |part: &[u8], end: &[u8]| part.windows(end.len()).rev().any(|window| window == end);
    match format {
        ImageFormat::Jpeg => has(past_segments(&bytes[2..]), b"\xFF\xD9"),
        ImageFormat::Png => has(bytes, b"IEND"),
        _ => bytes[4..]
            .split_first_chunk()
            .is_some_and(|(size, rest)| u32::from_le_bytes(*size) as usize <= rest.len()),
    }
}

/// What follows a JPEG's leading segments, one of which may hold a thumbnail with an end of its own.
fn past_segments(mut bytes: &[u8]) -> &[u8] {
    while let &[0xFF, 0xC0..=0xCF | 0xDA..=0xFE, high, low, ..] = bytes {
        bytes = bytes.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    bytes
}
