package sudokututor.tui.screen.home;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Listing;
import sudokututor.tui.app.Context;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.Canvas;
import sudokututor.tui.view.Chrome;
import sudokututor.tui.view.Colour;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Style;

/** The head of the home screen: one box of a Sudoku, the name, and what to do next. */
final class Masthead {
  static final int ROWS = 3;

  private static final String DIGITS = "53 6 7 98";
  private static final int TEXT_LEFT = 11;
  private static final int BAR_WIDTH = 26;

  private Masthead() {}

  static void draw(Canvas canvas, Area area, Context context) {
    for (int at = 0; at < DIGITS.length(); at++) {
      Style paper = Style.of(Colour.BLACK).on(Colour.fixed(at % 2 == 0 ? 255 : 253, 7));
      boolean middle = at == DIGITS.length() / 2;
      canvas.put(
          area.left() + 3 * (at % 3),
          area.top() + at / 3,
          middle
              ? Line.of(" ? ", Palette.style(Role.SUPPOSED))
              : Line.of(" " + DIGITS.charAt(at) + " ", paper));
    }
    int width = area.width() - TEXT_LEFT;
    Line name =
        Line.of("Sudoku Tutor", Palette.TITLE).plus("  " + context.say("home.motto"), Style.FAINT);
    List<Line> lines = new ArrayList<>(List.of(name.within(width)));
    List<Line> headline = Line.of(context.say(HomeMenus.headline(context))).wrapped(width);
    lines.addAll(headline.subList(0, Math.min(ROWS - 1, headline.size())));
    if (lines.size() < ROWS) {
      lines.add(progress(context));
    }
    canvas.put(new Area(area.left() + TEXT_LEFT, area.top(), width, ROWS), lines);
  }

  private static Line progress(Context context) {
    int all = Course.path().size();
    int done = 0;
    for (Listing listing : Course.path()) {
      done += listing.isDone(context.progress()) ? 1 : 0;
    }
    Message count = Message.of("home.done").count("done", done).count("all", all);
    return Chrome.progress(done, all, BAR_WIDTH).plus(" " + context.say(count), Style.FAINT);
  }
}
