package sudokututor.tui.screen.puzzle;

import java.util.List;
import java.util.function.BiFunction;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.format.Reading;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.search.Solutions;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Tone;
import sudokututor.lessons.entry.PuzzleEntry;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Event;
import sudokututor.tui.app.Screen;
import sudokututor.tui.app.Transition;
import sudokututor.tui.board.BoardPage;
import sudokututor.tui.view.Canvas;
import sudokututor.tui.view.Chrome;
import sudokututor.tui.widget.TextField;

/** Asks for a puzzle row by row, showing it grow, and hands it on when it is complete. */
public record EntryScreen(
    PuzzleEntry entry, TextField field, BiFunction<Board, Context, Transition> use)
    implements Screen {
  public static EntryScreen of(BiFunction<Board, Context, Transition> use) {
    return new EntryScreen(PuzzleEntry.start(), TextField.EMPTY, use);
  }

  @Override
  public Transition update(Event event, Context context) {
    if (event == Event.Key.ESCAPE) {
      // A slow arrow key can arrive as Esc, so it never takes more than one row.
      return entry.currentRow().isEmpty() ? Transition.CLOSE : update(Event.Key.UP, context);
    }
    if (event == Event.Key.UP) {
      return new EntryScreen(entry.back(), TextField.EMPTY, use).stay();
    }
    if (event instanceof Event.Pasted pasted) {
      List<Reading> readings = Puzzles.read(pasted);
      if (readings.stream().anyMatch(Reading.Puzzle.class::isInstance)) {
        return Puzzles.open(readings, use, context).over(this);
      }
      if (pasted.text().contains("\n")) {
        return accepting(field.text() + pasted.text(), TextField.EMPTY, context);
      }
    }
    return event == Event.Key.ENTER
        ? accepting(field.text(), field, context)
        : new EntryScreen(entry, field.edit(event), use).stay();
  }

  @Override
  public void draw(Canvas canvas, Context context) {
    Scene blank =
        Scene.of(entry.board())
            .pencilling(CellSet.EMPTY)
            .marking(entry.currentRow().stream().map(row -> Mark.of(row)).toList());
    Scene scene =
        entry
            .complaint()
            .map(complaint -> blank.saying(complaint).toned(Tone.WRONG))
            .orElse(blank.saying(Message.of("puzzle.enter.how")));
    BoardPage.of(context.say("puzzle.enter"), scene, context.say(entry.prompt()), context.words())
        .draw(canvas, context, 0);
    Chrome.footer(
        canvas,
        Chrome.keys(
            context.words(),
            entry.currentRow().isEmpty()
                ? List.of("accept-row", "menu")
                : List.of("accept-row", "previous-row", "close")));
    field.draw(canvas, canvas.size().rows() - 2, ">");
  }

  /** A finished puzzle opens over its last row, so that a slip found later can still be mended. */
  private Transition accepting(String text, TextField ifRefused, Context context) {
    PuzzleEntry next = entry.accept(text);
    return next.finished()
        .map(
            board ->
                Solutions.of(board).count() == 1
                    ? use.apply(board, context)
                    : use.apply(board, context).over(this))
        .orElseGet(
            () ->
                new EntryScreen(
                        next, next.complaint().isPresent() ? ifRefused : TextField.EMPTY, use)
                    .stay());
  }
}
