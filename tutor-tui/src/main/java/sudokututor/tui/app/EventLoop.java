package sudokututor.tui.app;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import sudokututor.core.explain.Message;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.BoardChoice;
import sudokututor.tui.view.Canvas;
import sudokututor.tui.view.Chrome;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Size;

/**
 * Feeds a display's events to the app and paints the result. Screens update on a worker, so one
 * that thinks for long can be shown as busy and, since an update changes nothing, simply be
 * abandoned.
 */
public final class EventLoop {
  private static final Duration PATIENCE = Duration.ofMillis(200);
  private static final String SPINNER = "|/-\\";

  private final App app;
  private final Display display;
  private final Appearance allowed;
  private final Optional<BoardChoice> board;
  private final Deque<Display.Signal> pending = new ArrayDeque<>();

  /**
   * @param allowed the most that this run may paint with, whatever the settings say
   * @param board how this run draws the board; empty to follow the settings
   */
  public EventLoop(App app, Display display, Appearance allowed, Optional<BoardChoice> board) {
    this.allowed = allowed;
    this.board = board;
    this.app = app;
    this.display = display;
  }

  public void run() {
    while (app.isRunning()) {
      boolean fits = display.size().holds(Size.MINIMUM);
      // A paste or a held key is drawn once, when all of it has been handled.
      if (pending.isEmpty()) {
        paint(draw(display.size()));
        pending.addAll(display.await(app.top().pace().filter(pace -> fits)));
      }
      Display.Signal signal =
          pending.isEmpty() ? new Display.Signal.Input(new Event.Tick()) : pending.remove();
      if (signal instanceof Display.Signal.Quit
          || (!fits && signal.equals(input(new Event.Typed('q'))))) {
        app.apply(Transition.QUIT);
      } else if (signal instanceof Display.Signal.Input input
          && display.size().holds(Size.MINIMUM)) {
        update(input.event()).ifPresent(app::apply);
      }
    }
  }

  private Optional<Transition> update(Event event) {
    Screen screen = app.top();
    Context context = app.context(display.size());
    FutureTask<Transition> work = new FutureTask<>(() -> screen.update(event, context));
    Thread worker = new Thread(work, "update");
    worker.setDaemon(true);
    worker.start();
    for (int turn = 0; ; turn++) {
      try {
        return Optional.of(work.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS));
      } catch (TimeoutException e) {
        if (showBusyAndAskIfCancelled(turn)) {
          work.cancel(true);
          return Optional.empty();
        }
      } catch (ExecutionException e) {
        throw new IllegalStateException(String.valueOf(e.getCause()), e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return Optional.of(Transition.QUIT);
      }
    }
  }

  private boolean showBusyAndAskIfCancelled(int turn) {
    Size size = display.size();
    Canvas canvas = draw(size);
    Message busy =
        Message.of("screen.thinking")
            .count("seconds", PATIENCE.multipliedBy(turn + 1L).toSeconds());
    Line line =
        Line.of(SPINNER.charAt(turn % SPINNER.length()) + " " + app.words().say(busy) + "  ")
            .plus(Chrome.keys(app.words(), List.of("cancel")));
    Chrome.footer(canvas, line.padded(size.columns() - 1));
    paint(canvas);
    List<Display.Signal> arrived = display.await(Optional.of(Duration.ZERO));
    if (arrived.contains(input(Event.Key.ESCAPE))) {
      pending.clear();
      arrived.stream().filter(Display.Signal.Quit.class::isInstance).forEach(pending::add);
      return true;
    }
    pending.addAll(arrived);
    return arrived.contains(new Display.Signal.Quit());
  }

  private Canvas draw(Size size) {
    Appearance appearance =
        app.appearance().within(allowed).withFewColours(display.hasFewColours());
    BoardChoice choice = board.orElse(app.boardChoice());
    return app.draw(size, appearance.withPixels(display.showsPictures(choice, appearance)));
  }

  private void paint(Canvas canvas) {
    display.paint(canvas.frame(), canvas.appearance());
  }

  private static Display.Signal input(Event event) {
    return new Display.Signal.Input(event);
  }
}
