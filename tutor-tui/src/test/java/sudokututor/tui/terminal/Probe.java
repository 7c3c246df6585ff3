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
import sudokututor.tui.app.Display;
import sudokututor.tui.app.Display.Signal;
import sudokututor.tui.app.Event;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.Frame;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Size;

/**
 * A tiny program for the pseudo-terminal tests. It shows its size and the signals it gets. Typing
 * {@code !} makes it crash, and {@code $} makes it close the display and read a line.
 */
final class Probe {
  private Probe() {}

  /** The argument is a file to write, before closing the display, when told to quit. */
  public static void main(String[] arguments) throws IOException {
    if (!Terminals.isInteractive(System.getenv())) {
      System.err.println("not interactive");
      return;
    }
    boolean readsLine;
    try (Display display = Terminals.open(System.getenv())) {
      readsLine = show(display);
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
      display.paint(frame(display.size(), seen), Appearance.FULL);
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

  private static Frame frame(Size size, List<String> seen) {
    return Frames.of(
        size,
        Palette.KEY,
        "Lección ╔═╗ " + size.columns() + "x" + size.rows(),
        "pid " + ProcessHandle.current().pid(),
        "count " + seen.size() + ".",
        "[" + String.join(" ", seen) + "]");
  }
}
