package sudokututor.tui.terminal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import sudokututor.tui.app.Display;
import sudokututor.tui.app.Event;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.Frame;
import sudokututor.tui.view.Size;

/** Paints into nothing, and plays back some events and then quits. */
final class RehearsalDisplay implements Display {
  private final Painter painter;
  private final Deque<Event> events;

  RehearsalDisplay(List<Event> script) throws IOException {
    painter =
        new Painter(new XtermTerminal(OutputStream.nullOutputStream(), Size.MINIMUM), Theme.EITHER);
    painter.start();
    events = new ArrayDeque<>(script);
    for (PictureSupport.Protocol protocol :
        List.of(PictureSupport.Protocol.KITTY, PictureSupport.Protocol.SIXEL)) {
      PictureEncoder.tried(new PictureSupport(protocol, 8, 16, 256, 400, 0));
    }
    try {
      for (Class<?> needsATerminal :
          List.of(
              TerminalDisplay.class,
              Inbox.class,
              Keyboard.class,
              KeyDecoder.class,
              Stty.class,
              WindowChanges.class,
              TerminalPictures.class,
              TerminalReplies.class)) {
        MethodHandles.lookup().ensureInitialized(needsATerminal);
      }
      Stty.size();
    } catch (IllegalAccessException | IOException expected) {
      // stty has no terminal to ask, but starting it has loaded what starting a process needs.
    }
  }

  @Override
  public Size size() {
    return painter.size();
  }

  @Override
  public void paint(Frame frame, Appearance appearance) {
    try {
      painter.paint(frame, appearance);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public List<Signal> await(Optional<Duration> timeout) {
    return List.of(events.isEmpty() ? new Signal.Quit() : new Signal.Input(events.remove()));
  }

  @Override
  public void close() {}
}
