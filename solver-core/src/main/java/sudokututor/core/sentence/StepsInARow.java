package sudokututor.core.sentence;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.claim.Move;
import sudokututor.core.claim.Reason;
import sudokututor.core.grid.Placement;
import sudokututor.core.reasoning.Literal;

/** Reads facts of which each rests on those before, with nothing supposed. */
final class StepsInARow {
  private StepsInARow() {}

  static Reason.Argument of(Outline text, List<Integer> steps) {
    List<Move> moves = new ArrayList<>();
    for (int at : text.inOrderOfProof(steps, -1)) {
      for (Move.Infer step : movesOf(text, at, true)) {
        if (moves.stream().noneMatch(it -> ((Move.Infer) it).fact().equals(step.fact()))) {
          moves.add(step);
        }
      }
    }
    return new Reason.Argument(moves);
  }

  /**
   * The inferences of one statement, with the ground that is given for a placement if it counts.
   */
  static List<Move.Infer> movesOf(Outline text, int at, boolean withGround) {
    Literal fact = text.get(at).fact();
    if (!fact.holds()) {
      return List.of(new Move.Infer(fact));
    }
    return Outline.conclusionsOf(fact).stream()
        .map(
            it ->
                new Move.Infer(
                    Literal.of(it),
                    withGround
                        ? new SingleReader(text.board(), (Placement) it, text.clausesOf(at)).truth()
                        : Optional.empty()))
        .toList();
  }
}
