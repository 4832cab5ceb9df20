//! The bundled fonts. Chinese, Japanese and Korean share characters that each draws in its own way.

use std::sync::Arc;

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, Id};

use crate::content::{font, regular_font};
use crate::gui::theme;

#[derive(Clone, Copy, PartialEq, Eq)]
enum GlyphForms {
    Latin,
    Japanese,
    Chinese,
    Korean,
}

impl GlyphForms {
    fn of(language: &str) -> Self {
        match language.split('-').next() {
            Some("ja") => Self::Japanese,
            Some("zh") => Self::Chinese,
            Some("ko") => Self::Korean,
            _ => Self::Latin,
        }
    }

    /// The regular and bold glyphs that differ from those of the whole fonts, which are Japanese.
    fn differences(self) -> Option<[&'static [u8]; 2]> {
        match self {
            Self::Latin => Some([font!("regular-latin")?, font!("bold-latin")?]),
            Self::Japanese => None,
            Self::Chinese => Some([font!("regular-chinese")?, font!("bold-chinese")?]),
            Self::Korean => Some([font!("regular-korean")?, font!("bold-korean")?]),
        }
    }
}

/// Uses the glyph forms of the language with this tag.
pub(crate) fn choose(context: &Context, language: &str) {
    let forms = GlyphForms::of(language);
    let id = Id::unique("glyph forms");
    // In a browser the fonts arrive one by one, and their sizes tell which have.
    let wanted = (forms, forms.differences().is_some(), regular_font().len(), bold_font().len());
    if context.data_mut(|data| data.get_temp_mut_or_default::<Option<_>>(id).replace(wanted)) != Some(wanted) {
        context.set_fonts(definitions(forms));
        context.request_repaint();
    }
}

/// A page begins with its Latin part.
fn bold_font() -> &'static [u8] {
    font!("bold").or_else(|| font!("bold-first")).unwrap_or_default()
}

fn definitions(forms: GlyphForms) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let own = forms.differences().into_iter().flat_map(|fonts| ["own regular", "own bold"].into_iter().zip(fonts));
    for (name, bytes) in
        own.chain([("regular", regular_font()), ("bold", bold_font()), ("mono", font!("mono").unwrap_or_default())])
    {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    for (family, first) in [
        (FontFamily::Proportional, &[][..]),
        (FontFamily::Monospace, &["mono"]),
        (theme::bold(0.0).family, &["own bold", "bold"]),
    ] {
        let names = first.iter().chain(&["own regular", "regular"]).map(ToString::to_string);
        fonts.families.insert(family, names.filter(|name| fonts.font_data.contains_key(name)).collect());
    }
    fonts
}
