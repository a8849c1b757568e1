//! Lays a puzzle on its side.

use super::{bits, Area, Kind, Piece, Puzzle};
use crate::size::Size;

impl Puzzle {
    /// The same puzzle after a quarter turn clockwise, which must still fit an [`Area`].
    pub fn turned(&self) -> Puzzle {
        let size = Size::new(self.size.height, self.size.width);
        let mut turned = Puzzle { size, kinds: Vec::new(), ..self.clone() };
        let turn = |area: Area| -> Area {
            let cell = |bit: usize| -> Area {
                let (x, y) = (bit % self.stride(), bit / self.stride());
                1 << (x * (size.width + 1) + size.width - 1 - y)
            };
            bits(area).map(|bit| cell(bit as usize)).sum()
        };
        (turned.floor, turned.gates) = (turn(self.floor), turn(self.gates));
        for kind in &self.kinds {
            // Another cell of the shape comes first now.
            let anchor_of = |anchor: u32| turn(kind.shape << anchor).trailing_zeros();
            let piece =
                |piece: &Piece| Piece { name: piece.name.clone(), anchor: anchor_of(piece.anchor) };
            let pieces: Vec<Piece> = kind.pieces.iter().map(piece).collect();
            let shape = turn(kind.shape << kind.pieces[0].anchor) >> pieces[0].anchor;
            let goal = bits(kind.goal).map(|anchor| 1 << anchor_of(anchor)).sum();
            turned.kinds.push(Kind { shape, pieces, goal });
        }
        turned.kinds.iter_mut().for_each(Kind::sort_pieces);
        turned
    }
}
