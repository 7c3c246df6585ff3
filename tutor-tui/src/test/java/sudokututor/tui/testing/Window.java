package sudokututor.tui.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Cell;
import sudokututor.lessons.language.Language;
import sudokututor.tui.app.App;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Event;
import sudokututor.tui.app.Transition;
import sudokututor.tui.picture.Note;
import sudokututor.tui.picture.Picture;
import sudokututor.tui.picture.Square;
import sudokututor.tui.screen.home.HomeScreen;
import sudokututor.tui.store.Store;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.Canvas;
import sudokututor.tui.view.Frame;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Point;
import sudokututor.tui.view.Size;

/** The program in a window that exists only in memory. No frame may ever be cut off. */
public final class Window {
  public static final Size SMALL = new Size(80, 24);
  public static final Size LARGE = new Size(120, 40);
  public static final Instant NOW = Instant.parse("2025-03-01T10:00:00Z");

  private final App app;
  private Size size;
  private boolean pixels;

  public Window(Store store, Size size, Language language) {
    this(store, size, language, NOW);
  }

  public Window(Store store, Size size, Language language, Instant now) {
    this(store, size, language, now, 1);
  }

  public Window(Store store, Size size, Language language, Instant now, long seed) {
    this.size = size;
    app =
        new App(
            store,
            Clock.fixed(now, java.time.ZoneOffset.UTC),
            new SplittableRandom(seed),
            language);
    app.apply(HomeScreen.START.stay());
  }

  public static Window small(Store store) {
    return new Window(store, SMALL, Language.ENGLISH);
  }

  public Window open(Function<Context, Transition> opening) {
    app.apply(opening.apply(app.context(size)).over(app.top()));
    return this;
  }

  public Window press(Event... events) {
    for (Event event : events) {
      app.apply(app.top().update(event, app.context(size)));
      if (app.isRunning()) {
        frame();
      }
    }
    return this;
  }

  public Window type(String keys) {
    keys.chars()
        .forEach(
            key ->
                press(
                    key == '\n'
                        ? Event.Key.ENTER
                        : key == '\t' ? Event.Key.TAB : new Event.Typed((char) key)));
    return this;
  }

  /** Moves the cursor, which the screen spells out as "r1c1: …", with the arrow keys. */
  public Window moveTo(Cell cell) {
    Frame frame = frame();
    Cell from =
        frame
            .inset()
            .flatMap(inset -> inset.picture().cursor())
            .orElseThrow(() -> new AssertionError("No cursor in\n" + text()));
    assertThat(frame.text()).contains(" " + from + ": ");
    // The frames on the way are not drawn, which saves most of a long playthrough's time.
    Stream.concat(
            Collections.nCopies(
                Math.abs(cell.row() - from.row()),
                cell.row() > from.row() ? Event.Key.DOWN : Event.Key.UP)
                .stream(),
            Collections.nCopies(
                Math.abs(cell.column() - from.column()),
                cell.column() > from.column() ? Event.Key.RIGHT : Event.Key.LEFT)
                .stream())
        .forEach(key -> app.apply(app.top().update(key, app.context(size))));
    return this;
  }

  public Window at(String cell) {
    return moveTo(Cell.named(cell));
  }

  /** Clicks on the first place where the screen shows this text. */
  public Window click(String shown, boolean secondary) {
    List<String> lines = text().lines().toList();
    int row =
        IntStream.range(0, lines.size())
            .filter(at -> lines.get(at).contains(shown))
            .findFirst()
            .orElseThrow();
    return press(new Event.Clicked(new Point(lines.get(row).indexOf(shown), row), secondary));
  }

  /** Has the screens drawn for a display that shows the board as a picture, or for one of text. */
  public Window withPixels(boolean shown) {
    pixels = shown;
    return this;
  }

  public Window resize(Size next) {
    size = next;
    return this;
  }

  public Frame frame() {
    Canvas canvas = app.draw(size, app.appearance().withPixels(pixels));
    Frame frame = canvas.frame();
    if (canvas.isClipped() && size.holds(Size.MINIMUM)) {
      throw new AssertionError("Something is cut off in\n" + frame.text());
    }
    return frame;
  }

  public String text() {
    return frame().text();
  }

  /**
   * The words on the screen with their lines joined: all but the board and the margin beside it.
   */
  public String prose() {
    Frame frame = frame();
    Area board = frame.inset().map(Frame.Inset::area).orElse(new Area(0, 0, 0, 0));
    StringBuilder words = new StringBuilder();
    for (int row = 0; row < size.rows(); row++) {
      int left = row < board.bottom() ? board.right() + 2 : 0;
      for (int column = left; column < size.columns(); column++) {
        words.append(frame.at(column, row).character());
      }
      words.append(' ');
    }
    return words.toString().replaceAll("\\s+", " ").strip();
  }

  public Picture picture() {
    return frame()
        .inset()
        .orElseThrow(() -> new AssertionError("No board in\n" + text()))
        .picture();
  }

  /**
   * What a cell shows, in short: [5] is given and &lt;5&gt; placed, and a mark's symbol comes
   * before what it is on, as in +78 for a picked cell and 13×8 for a candidate to remove.
   */
  public String cell(String name) {
    Square square = picture().at(Cell.named(name));
    StringBuilder shown = new StringBuilder(square.role().map(Palette::symbol).orElse(""));
    if (square.digit() > 0) {
      shown.append(square.given() ? "[" + square.digit() + "]" : "<" + square.digit() + ">");
    }
    Map<Integer, String> byRole = new TreeMap<>();
    for (Note note : square.notes()) {
      int rank = note.role().map(role -> List.of(Role.values()).indexOf(role)).orElse(-1);
      byRole.putIfAbsent(rank, note.role().map(Palette::symbol).orElse(""));
      byRole.merge(rank, "" + note.digit(), String::concat);
    }
    byRole.values().forEach(shown::append);
    return shown.toString();
  }

  /** The cells of a row, each as {@link #cell} gives it. */
  public List<String> row(int number) {
    return IntStream.rangeClosed(1, picture().geometry().size())
        .mapToObj(column -> cell(Cell.at(number, column).toString()))
        .toList();
  }

  public App app() {
    return app;
  }
}
