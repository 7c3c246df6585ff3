package sudokututor.tui.cli.batch;

import java.util.List;
import sudokututor.core.format.Reading;
import sudokututor.tui.cli.invocation.Invocation;
import sudokututor.tui.cli.print.JsonLine;

/** A command's work on each puzzle. Several workers call it at once. */
public interface Answerer {
  Answer answer(Reading.Puzzle puzzle);

  /** Writes the fields that the command's JSON has even for an unreadable puzzle. */
  default void writeUnreadable(JsonLine json) {}

  /** For a command whose every JSON object has a {@code steps} array. */
  public static Answerer withSteps(Invocation call, Answerer answerer) {
    return new Answerer() {
      @Override
      public Answer answer(Reading.Puzzle puzzle) {
        return answerer.answer(puzzle);
      }

      @Override
      public void writeUnreadable(JsonLine json) {
        json.steps(List.of(), call.words());
      }
    };
  }
}
