package sudokututor.tui.cli.batch;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sudokututor.core.explain.Message;
import sudokututor.core.format.Reading;
import sudokututor.core.grid.Board;
import sudokututor.core.search.Diagnosis;
import sudokututor.core.search.Solutions;
import sudokututor.tui.cli.invocation.ExitCode;
import sudokututor.tui.cli.invocation.Invocation;
import sudokututor.tui.cli.print.JsonLine;

/** A puzzle and its solutions: what every command reports in the same way. */
public record ExaminedPuzzle(Reading.Puzzle puzzle, Solutions solutions) {
  public static ExaminedPuzzle of(Reading.Puzzle puzzle) {
    return new ExaminedPuzzle(puzzle, Solutions.of(puzzle.board()));
  }

  public Board board() {
    return puzzle.board();
  }

  /** Why it is not a proper puzzle, if it is not. This searches, so ask once. */
  public Optional<Message> diagnosis() {
    return solutions.unique().isPresent()
        ? Optional.empty()
        : Optional.of(Diagnosis.summary(Diagnosis.of(board(), solutions)));
  }

  /** An object with the puzzle and its status, to which a command adds its own fields. */
  public JsonLine json() {
    return new JsonLine()
        .text("puzzle", board().toString())
        .text("status", solutions.status().name().toLowerCase(Locale.ROOT));
  }

  public JsonLine jsonWithSolution() {
    JsonLine json = json();
    solutions.unique().ifPresent(solution -> json.text("solution", solution.toString()));
    return json;
  }

  public Answer answer(Invocation call, JsonLine json, Optional<Message> message) {
    message.ifPresent(why -> json.text("message", call.say(why)));
    return new Answer(List.of(json.end()), Optional.empty(), code());
  }

  public Answer answer(Invocation call, List<String> lines, Optional<Message> message) {
    Optional<String> warning = message.map(why -> call.say(puzzle.atLine(why)));
    return new Answer(lines, warning, code());
  }

  public ExitCode code() {
    return solutions.unique().isPresent() ? ExitCode.DONE : ExitCode.DID_NOT_HOLD;
  }
}
