package sudokututor.tui.view;

import sudokututor.core.explain.Role;
import sudokututor.lessons.dialogue.Tone;
import sudokututor.tui.picture.Hue;

/** How each role and tone looks. Each has a symbol too, so that colour is never the only signal. */
public final class Palette {
  public static final Style TITLE = Style.of(Colour.ACCENT).embolden();
  public static final Style KEY = Style.of(Colour.ACCENT);
  public static final Style QUESTION = Style.BOLD;
  public static final Style SHADED = Style.of(Colour.BLACK).on(Colour.highlighter(229, 7));
  public static final Style SELECTED = Pen.of(Hue.BLUE).mark();
  public static final Style RULE = Style.of(Colour.RULE);
  public static final Style GOOD = Style.of(Colour.GOOD).embolden();
  public static final Style BAD = Style.of(Colour.BAD).embolden();

  private Palette() {}

  public static String symbol(Role role) {
    return switch (role) {
      case NAMED -> ":";
      case CAUSE -> "^";
      case PATTERN -> "*";
      case GROUP_A -> "A";
      case GROUP_B -> "B";
      case GROUP_C -> "C";
      case GROUP_D -> "D";
      case PIVOT -> "@";
      case FIN -> "F";
      case DENIED -> "~";
      case SUPPOSED -> "?";
      case PICKED -> "+";
      case REMOVE -> "×";
      case PLACE -> "=";
      case FLAW -> "!";
    };
  }

  /** A role in its usual colour, away from any board. */
  public static Style style(Role role) {
    return Pen.of(Hue.usualFor(role)).mark();
  }

  /** The sign that opens a reply. */
  public static Line badge(Tone tone) {
    return switch (tone) {
      case NEUTRAL -> Line.EMPTY;
      case HINT -> Line.of("? ", KEY);
      case RIGHT -> Line.of("✓ ", GOOD);
      case PARTLY -> Line.of("→ ", KEY);
      case WRONG -> Line.of("✗ ", BAD);
    };
  }
}
