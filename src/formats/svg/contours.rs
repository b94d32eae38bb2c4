//! The visible shapes of a drawing: where each lies on the page, its style, and whether it is solid.

use crate::colors::Color;
use kurbo::{Affine, BezPath, PathEl, Rect, Shape};
use usvg::tiny_skia_path::PathSegment;

/// A fill this pale in every channel is the paper.
const PAPER: u8 = 235;

/// So many of the largest filled shapes are searched for things that stand on them.
const MOST_FLOORS: usize = 50;

pub(super) struct Contour {
    pub path: BezPath,
    pub bounds: Rect,
    pub color: Color,
    /// Its name in the legend, such as `#008000 0.3 dashed` or `#ff0000 fill`.
    pub style: String,
    pub is_dashed: bool,
    pub is_solid: bool,
}

#[derive(Default)]
pub(super) struct Contours {
    /// From the bottom up.
    pub all: Vec<Contour>,
    /// How many shapes only coloured the page.
    pub backgrounds: usize,
}

impl Contours {
    pub fn of(tree: &usvg::Tree) -> Self {
        let page = Rect::new(
            0.0,
            0.0,
            tree.size().width().into(),
            tree.size().height().into(),
        );
        let mut contours = Self::default();
        contours.collect(tree.root(), page);
        contours.find_floors();
        contours
    }

    fn collect(&mut self, group: &usvg::Group, page: Rect) {
        for node in group.children() {
            match node {
                usvg::Node::Group(group) if group.opacity().get() > 0.0 => {
                    self.collect(group, page)
                }
                usvg::Node::Path(path) if path.is_visible() => self.add(path, page),
                _ => {}
            }
        }
    }

    fn add(&mut self, path: &usvg::Path, page: Rect) {
        let stroke = path.stroke().filter(|stroke| stroke.opacity().get() > 0.0);
        let fill = path.fill().filter(|fill| fill.opacity().get() > 0.0);
        let stroke_paint = stroke.map(usvg::Stroke::paint);
        let fill_paint = fill.map(usvg::Fill::paint);
        let Some(paint) = stroke_paint.or(fill_paint) else {
            return;
        };
        let contour = on_page(path, stroke.is_none());
        let is_unframed = stroke.is_none() || stroke_paint == fill_paint;
        if self.all.is_empty() && is_unframed && covers(&contour, page) {
            self.backgrounds += 1;
            return;
        }
        let color = first_color(paint);
        let is_dashed = stroke.is_some_and(|stroke| stroke.dasharray().is_some());
        let style = match stroke.map(|stroke| (100.0 * stroke.width().get()).round() / 100.0) {
            Some(width) if is_dashed => format!("{color} {width} dashed"),
            Some(width) => format!("{color} {width}"),
            None => format!("{color} fill"),
        };
        let is_inked = |paint| first_color(paint).0.iter().any(|&byte| byte < PAPER);
        self.all.push(Contour {
            bounds: contour.bounding_box(),
            path: contour,
            color: color.as_wall(),
            style,
            is_dashed,
            is_solid: fill_paint.is_some_and(is_inked),
        });
    }

    /// A filled shape is a floor, not a solid, if it is most of the drawing, or if it is large and
    /// another shape stands on it.
    fn find_floors(&mut self) {
        let boxes = self.all.iter().map(|contour| contour.bounds);
        let whole = boxes.reduce(|a, b| a.union(b)).unwrap_or_default().area();
        let mut large: Vec<usize> = (0..self.all.len()).collect();
        large.retain(|&i| self.all[i].is_solid && self.all[i].bounds.area() > whole / 20.0);
        large.sort_by(|&a, &b| {
            self.all[b]
                .bounds
                .area()
                .total_cmp(&self.all[a].bounds.area())
        });
        for i in large.into_iter().take(MOST_FLOORS) {
            let below = &self.all[i];
            let within = self.all[i + 1..]
                .iter()
                .filter(|above| below.bounds.contains_rect(above.bounds));
            let is_on_it = |above: &Contour| below.path.winding(above.bounds.center()) % 2 != 0;
            let is_most = is_one_piece(&below.path) && below.path.area().abs() > whole / 2.0;
            self.all[i].is_solid = !(is_most || within.take(MOST_FLOORS).any(is_on_it));
        }
    }
}

fn is_one_piece(path: &BezPath) -> bool {
    path.iter()
        .filter(|element| matches!(element, PathEl::MoveTo(_)))
        .count()
        == 1
}

/// Whether a shape is a plain box over most of the page, from side to side.
fn covers(path: &BezPath, page: Rect) -> bool {
    let covered = path.bounding_box().intersect(page);
    let spans_page =
        covered.width() > 0.98 * page.width() || covered.height() > 0.98 * page.height();
    let is_box = is_one_piece(path) && path.area().abs() > 0.98 * path.bounding_box().area();
    is_box && spans_page && covered.area() > 0.5 * page.area()
}

/// With `close_all`, every subpath is closed, as filling it does.
fn on_page(path: &usvg::Path, close_all: bool) -> BezPath {
    let point =
        |point: usvg::tiny_skia_path::Point| kurbo::Point::new(point.x.into(), point.y.into());
    let close = |contour: &mut BezPath| {
        if close_all && !contour.elements().is_empty() {
            contour.close_path();
        }
    };
    let mut contour = BezPath::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => {
                close(&mut contour);
                contour.move_to(point(to));
            }
            PathSegment::LineTo(to) => contour.line_to(point(to)),
            PathSegment::QuadTo(control, to) => contour.quad_to(point(control), point(to)),
            PathSegment::CubicTo(one, two, to) => {
                contour.curve_to(point(one), point(two), point(to))
            }
            PathSegment::Close => contour.close_path(),
        }
    }
    close(&mut contour);
    let to = path.abs_transform();
    Affine::new([to.sx, to.ky, to.kx, to.sy, to.tx, to.ty].map(f64::from)) * contour
}

fn first_color(paint: &usvg::Paint) -> Color {
    let color = match paint {
        usvg::Paint::Color(color) => Some(*color),
        usvg::Paint::LinearGradient(gradient) => gradient.stops().first().map(usvg::Stop::color),
        usvg::Paint::RadialGradient(gradient) => gradient.stops().first().map(usvg::Stop::color),
        usvg::Paint::Pattern(_) => None,
    };
    Color(color.map_or([0; 3], |color| [color.red, color.green, color.blue]))
}
