package sudokututor.tui.terminal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.tui.app.Display;
import sudokututor.tui.app.Display.Signal;
import sudokututor.tui.app.Event;
import sudokututor.tui.picture.Spot;
import sudokututor.tui.testing.Tmux;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.BoardChoice;
import sudokututor.tui.view.Frame;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Size;
import sudokututor.tui.view.Style;

/**
 * A tiny program for the pseudo-terminal tests. It shows its size and the signals it gets. Typing
 * {@code !} makes it crash, and {@code $} makes it close the display and read a line.
 */
final class Probe {
  private Probe() {}

  /** A shell command that runs it, with the JVM options in {@code $OPTIONS}. */
  static String script() {
    return "exec %s -XX:TieredStopAtLevel=1 -XX:+UseSerialGC $OPTIONS -cp %s %s saved"
        .formatted(
            Tmux.quote(Path.of(System.getProperty("java.home"), "bin", "java")),
            Tmux.quote(System.getProperty("java.class.path")),
            Probe.class.getName());
  }

  /**
   * The first argument is a file to write, before closing the display, when told to quit. With a
   * second, it shows a board instead, and writes what a click hits to that file.
   */
  public static void main(String[] arguments) throws IOException {
    if (!Terminals.isInteractive(System.getenv())) {
      System.err.println("not interactive");
      return;
    }
    boolean readsLine;
    try (Display display = Terminals.open(System.getenv())) {
      readsLine = arguments.length > 1 ? showBoard(display, Path.of(arguments[0])) : show(display);
      Files.writeString(Path.of(arguments[0]), "saved");
    }
    if (readsLine) {
      System.out.println("line?");
      Reader input = new InputStreamReader(System.in, StandardCharsets.UTF_8);
      System.out.println("read " + new BufferedReader(input).readLine());
    }
  }

  private static boolean show(Display display) {
    List<String> seen = new ArrayList<>();
    while (true) {
      boolean pixels = display.showsPictures(BoardChoice.AUTO, Appearance.FULL);
      display.paint(frame(display.size(), seen, pixels), Appearance.FULL);
      for (Signal signal : display.await(Optional.empty())) {
        if (signal instanceof Signal.Quit) {
          return false;
        }
        String name = signal instanceof Signal.Input input ? name(input.event()) : "redraw";
        if (name.equals("!")) {
          throw new IllegalStateException("asked to crash");
        }
        if (name.equals("$")) {
          return true;
        }
        seen.add(name);
      }
    }
  }

  /** F1 hides the board, and shows it again. */
  private static boolean showBoard(Display display, Path clicks) throws IOException {
    boolean hidden = false;
    while (true) {
      Size size = display.size();
      display.paint(
          hidden ? Frames.of(size, Style.PLAIN, "help") : Frames.withBoard(size, Cell.at(5, 5)),
          Appearance.FULL.withPixels(display.showsPictures(BoardChoice.AUTO, Appearance.FULL)));
      for (Signal signal : display.await(Optional.empty())) {
        if (signal instanceof Signal.Quit) {
          return false;
        }
        hidden ^= signal.equals(new Signal.Input(Event.Key.F1));
        if (signal instanceof Signal.Input input && input.event() instanceof Event.Clicked click) {
          Candidate hit = click.spot().flatMap(Spot::candidate).orElseThrow();
          Files.writeString(clicks, hit.cell() + " " + hit.digit());
        }
      }
    }
  }

  private static String name(Event event) {
    if (event instanceof Event.Typed typed) {
      return String.valueOf(typed.character());
    }
    if (event instanceof Event.Control control) {
      return "^" + control.letter();
    }
    if (event instanceof Event.Clicked clicked) {
      return "click:" + clicked.point().column() + "," + clicked.point().row();
    }
    if (event instanceof Event.Pasted pasted) {
      String text = pasted.text();
      return "paste:" + (text.length() > 20 ? text.length() : text.replace('\n', '/'));
    }
    return event.toString();
  }

  private static Frame frame(Size size, List<String> seen, boolean pixels) {
    return Frames.of(
        size,
        Palette.KEY,
        "Lección ╔═╗ " + size.columns() + "x" + size.rows(),
        "pid " + ProcessHandle.current().pid(),
        "count " + seen.size() + ". pixels " + pixels,
        "[" + String.join(" ", seen) + "]");
  }
}
