//! What all the pages of one export have in common, in whatever format.

use super::frame::Frame;
use crate::document::Document;
use crate::reel::page::Extent;
use crate::view::board::Board;
use crate::view::colours::Theme;
use crate::view::layer::Rectangle;

/// How the pages look. It is taken from the whole reel, so any part has the same size and colours.
pub struct Look {
    pub(super) extent: Extent,
    pub(super) frame: Frame,
    pub(super) theme: Theme,
    pub(super) board: Option<Board>,
}

impl Look {
    /// With a `board`, its pieces are painted in colour.
    pub fn new(document: &Document, theme: Theme, board: Option<Board>) -> Self {
        let mut extent = Extent::default();
        for page in document.pages() {
            extent.add(&without_tabs(page));
        }
        if let Some(Rectangle { columns, lines }) = board.as_ref().map(Board::floor) {
            extent.include(columns, lines);
        }
        let has_caption = matches!(document, Document::Reel(_) | Document::Page { .. });
        let frame = Frame::new(&extent, has_caption, board.is_some());
        Look { extent, frame, theme, board }
    }
}

/// `page` with four spaces for each tab. No reel has one, but a program may.
pub fn without_tabs(page: &str) -> String {
    page.replace('\t', "    ")
}
