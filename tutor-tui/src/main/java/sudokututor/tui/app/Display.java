package sudokututor.tui.app;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.BoardChoice;
import sudokututor.tui.view.Frame;
import sudokututor.tui.view.Size;

/** The boundary to the real terminal. Closing it gives the terminal back as it was found. */
public interface Display extends AutoCloseable {
  /** What {@link #await} can bring. */
  sealed interface Signal {
    /** The user did something. */
    record Input(Event event) implements Signal {}

    /** The window changed size or lost its contents, and must be drawn again. */
    record Redraw() implements Signal {}

    /** Ctrl-C, the end of input, or a terminal that has gone away. */
    record Quit() implements Signal {}
  }

  Size size();

  /**
   * Whether a board would now be shown as a picture. This never waits: a display that finds out
   * later that it can gives a {@link Signal.Redraw}.
   */
  default boolean showsPictures(BoardChoice choice, Appearance appearance) {
    return false;
  }

  /** Whether it has only the first sixteen colours. */
  default boolean hasFewColours() {
    return false;
  }

  void paint(Frame frame, Appearance appearance);

  /**
   * Blocks until something happens, then gives everything that is waiting, in order. With a timeout
   * it gives an empty list once that has passed.
   */
  List<Signal> await(Optional<Duration> timeout);

  @Override
  void close();
}
