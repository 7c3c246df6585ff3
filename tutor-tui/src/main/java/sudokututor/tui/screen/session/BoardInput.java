package sudokututor.tui.screen.session;

import java.util.Optional;
import java.util.function.Function;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Geometry;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Question;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.tui.app.Event;
import sudokututor.tui.board.Picks;
import sudokututor.tui.picture.Spot;
import sudokututor.tui.view.Point;

/** What the keys and the mouse do on the board, for each kind of question. */
record BoardInput(Question.Input input, Scene scene, Picks picks) {
  /** The picks have changed, or an answer is ready, or the learner needs telling something. */
  record Result(Picks picks, Optional<Command> answer, Optional<Message> nudge) {}

  Optional<Result> handle(Event event, Function<Point, Optional<Spot>> spots) {
    Geometry geometry = scene.board().geometry();
    if (event instanceof Event.Clicked click) {
      return spots.apply(click.point()).map(spot -> clicked(spot, click.secondary()));
    }
    if (event == Event.Key.ENTER) {
      return Optional.of(picks.isEmpty() ? nudging(howTo()) : answering(picks, picks.answer()));
    }
    if (event.is(' ')) {
      return Optional.of(onCell(picks));
    }
    if (event == Event.Key.BACKSPACE || event == Event.Key.DELETE) {
      return Optional.of(picking(picks.withoutLast()));
    }
    return picks
        .moved(event, geometry)
        .map(moved -> picking(input == Question.Input.DIGITS ? picks : moved))
        .or(
            () ->
                picks
                    .typedCandidate(event, geometry)
                    .map(candidate -> onCandidate(picks, candidate)));
  }

  private Result clicked(Spot spot, boolean secondary) {
    if (input == Question.Input.DIGITS) {
      return nudging(howTo());
    }
    Picks there = picks.at(spot.cell());
    boolean wantsCandidate =
        switch (input) {
          case REMOVALS -> true;
          // A first click only moves the cursor, so that aiming at a cell is never taken as an
          // answer.
          case PLACEMENT -> spot.cell().equals(picks.cursor());
          default -> secondary;
        };
    if (wantsCandidate && spot.candidate().isPresent()) {
      return onCandidate(there, spot.candidate().get());
    }
    return input == Question.Input.PATTERN || input == Question.Input.CELL
        ? onCell(there)
        : picking(there);
  }

  private Result onCell(Picks at) {
    return switch (input) {
      case CELL -> answering(at, Command.Picked.of(at.cursor()));
      case PATTERN -> picking(at.toggling(at.cursor()));
      default -> nudging(howTo());
    };
  }

  private Result onCandidate(Picks at, Candidate candidate) {
    return switch (input) {
      case PLACEMENT -> answering(at, Command.Picked.of(candidate));
      case DIGITS -> picking(at.toggling(candidate));
      case PATTERN, REMOVALS ->
          scene.board().has(candidate)
              ? picking(at.toggling(candidate))
              : nudging(
                  Message.of("screen.not-a-candidate")
                      .with("cell", candidate.cell())
                      .digit("digit", candidate.digit()));
      default -> nudging(howTo());
    };
  }

  private Message howTo() {
    return Message.of("screen.how." + input.id());
  }

  private Result nudging(Message nudge) {
    return new Result(picks, Optional.empty(), Optional.of(nudge));
  }

  private static Result picking(Picks picks) {
    return new Result(picks, Optional.empty(), Optional.empty());
  }

  private static Result answering(Picks picks, Command answer) {
    return new Result(picks, Optional.of(answer), Optional.empty());
  }
}
