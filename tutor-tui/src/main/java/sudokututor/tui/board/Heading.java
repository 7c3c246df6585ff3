package sudokututor.tui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokututor.tui.view.Chrome;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Style;

/**
 * The head of the words. A title such as "Naked pairs · Search the boxes · 6/12" becomes its
 * subject, a quieter line for the rest, and a rule that is filled as far as the learner has come.
 */
final class Heading {
  private static final String BETWEEN = " · ";
  private static final Pattern COUNT = Pattern.compile("(\\d{1,4})/(\\d{1,4})");

  private Heading() {}

  static List<Line> lines(String title, int width) {
    List<String> parts = new ArrayList<>(List.of(title.split(BETWEEN, -1)));
    Matcher count = COUNT.matcher(parts.get(parts.size() - 1));
    Line rule = Line.of("─".repeat(width), Palette.RULE);
    if (parts.size() > 1 && count.matches()) {
      parts.remove(parts.size() - 1);
      int length = width - count.group().length() - 1;
      rule =
          Chrome.progress(
                  Integer.parseInt(count.group(1)), Integer.parseInt(count.group(2)), length)
              .plus(" " + count.group(), Style.FAINT);
    }
    List<Line> lines = new ArrayList<>(Line.of(parts.get(0), Palette.TITLE).wrapped(width));
    lines.addAll(
        Line.of(String.join(BETWEEN, parts.subList(1, parts.size())), Style.FAINT).wrapped(width));
    lines.add(rule);
    return lines;
  }
}
