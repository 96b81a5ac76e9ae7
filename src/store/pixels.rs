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
pub struct Image {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Image {
    pub const SVG: &str = "image/svg+xml";
}

/// All that can be told without decoding, which would take minutes for an album.
pub fn check(path: &Path) -> Result<(), PictureFault> {
    open(path).map(drop)
}

/// The picture upright, and small enough for a crowded Wi-Fi.
pub fn read(path: &Path) -> Result<Image, PictureFault> {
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
    Ok(Image { media_type: format.to_mime_type(), bytes })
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

#[cfg(test)]
mod tests {
    use image::{GenericImageView, ImageEncoder, RgbImage};

    use super::*;

    /// Metadata that says to turn the picture a quarter, and names its owner.
    const EXIF: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0Mamie";

    fn photo(width: u32, height: u32) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder.set_exif_metadata(EXIF.to_vec()).unwrap();
        RgbImage::new(width, height).write_with_encoder(encoder).unwrap();
        bytes
    }

    fn sent(bytes: &[u8]) -> Result<Vec<u8>, PictureFault> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        read(file.path()).map(|picture| picture.bytes)
    }

    #[test]
    fn a_photo_is_sent_upright_and_small_with_nothing_but_its_pixels() {
        let has_owner = |bytes: &[u8]| bytes.windows(5).any(|window| window == b"Mamie");
        let photo = [photo(4000, 40), b"Mamie's film".to_vec()].concat();
        let sent = sent(&photo).unwrap();
        assert!(!has_owner(&sent));
        assert_eq!(image::load_from_memory(&sent).unwrap().dimensions(), (20, 2000));
    }

    #[test]
    fn what_cannot_be_shown_has_its_cause() {
        let mut photo = photo(64, 64);
        assert_eq!(sent(&photo[..photo.len() - 8]), Err(Damaged));
        assert_eq!(sent(b"\0\0\0\x18ftypheic\0\0\0\0"), Err(OtherFormat));
        let frame = photo.windows(2).position(|marker| marker == b"\xFF\xC0").unwrap();
        photo[frame + 5..frame + 9].fill(0x30);
        assert_eq!(sent(&photo), Err(TooLarge));
    }
}
