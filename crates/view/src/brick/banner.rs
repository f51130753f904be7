//! The lines that stand across the game while it does not run. They are not a part of its scene,
//! so that they keep their size where the game is small.

use breadth_draw::Theme;
use breadth_record::Thought;
use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align, Color32, FontId, Rect, Ui, vec2};

use super::live_game::{LiveGame, Phase};
use crate::widgets::style;

const HEADING_SIZE: f32 = 26.0;
const TEXT_SIZE: f32 = 16.0;
const LINE_SPACING: f32 = 1.4;
const PADDING: f32 = 14.0;
/// Its middle is this far down the stage, above the player.
const HEIGHT_SHARE: f32 = 0.36;

/// A heading, and the lines below it.
fn words(live: &LiveGame, best: u32) -> Option<(&'static str, String)> {
    if let Some(crash) = live.game.crash() {
        let score = live.game.score();
        let text = format!(
            "Crashed into the {crash}\nScore {score}, best {best}\nTap or Space to restart"
        );
        return Some(("Game over", text));
    }
    let (heading, text) = match live.phase {
        Phase::Ready => (
            "Brick",
            "Tap on either half of the screen,\nor with [ and ], or ← and →.\nClimb through the gates.",
        ),
        Phase::Paused => ("Paused", "Space resumes.\nA tap takes control."),
        Phase::GaveUp => (
            "Too many states",
            "A million were not enough for a plan.\nPrune again, or search taps only.",
        ),
        Phase::Playing | Phase::Over => return None,
    };
    Some((heading, text.into()))
}

/// Shows it in `stage`, as near to `middle` as it fits.
pub fn show(ui: &Ui, stage: Rect, middle: f32, live: &LiveGame, best: u32) {
    let Some((heading, text)) = words(live, best) else {
        return;
    };
    let mut job = LayoutJob {
        halign: Align::Center,
        ..LayoutJob::default()
    };
    job.wrap.max_width = stage.width() - 2.0 * PADDING;
    for (part, size) in [(format!("{heading}\n"), HEADING_SIZE), (text, TEXT_SIZE)] {
        let mut format = TextFormat::simple(FontId::proportional(size), Color32::WHITE);
        format.line_height = Some(size * LINE_SPACING);
        job.append(&part, 0.0, format);
    }
    let galley = ui.painter().layout_job(job);

    let size = galley.size() + vec2(2.0 * PADDING, PADDING * 1.5);
    let x = middle.min(stage.right() - size.x / 2.0);
    let x = x.max(stage.left() + size.x / 2.0);
    let y = match live.thought {
        // At the top it leaves the search in view.
        Thought::Plan(..) => stage.top() + size.y / 2.0,
        _ => stage.top() + stage.height() * HEIGHT_SHARE,
    };
    let frame = Rect::from_center_size([x, y].into(), size);
    let fill = style::colour(Theme::DARK.faint.toward(Theme::DARK.background, 0.3));
    ui.painter()
        .rect_filled(frame, 10.0, fill.gamma_multiply(0.92));
    let top = frame.center_top() + vec2(0.0, PADDING);
    ui.painter().galley(top, galley, Color32::WHITE);
}
