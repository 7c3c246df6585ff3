package sudokututor.lessons.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import sudokututor.core.deduce.Step;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Board;
import sudokututor.core.rate.Bottleneck;
import sudokututor.core.rate.Round;
import sudokututor.lessons.dialogue.Scene;

/** What the review says of a puzzle's bottleneck, and the way on from it. */
public record BottleneckTour(Bottleneck bottleneck) {
  /** One line, for a list. */
  public Message summary() {
    return say("");
  }

  /** Why it is hard to go on from there. */
  public Message cause() {
    return say(".cause");
  }

  /** The position, and then each step of the way on, beat by beat. */
  public List<List<Scene>> pages() {
    Board board = bottleneck.board();
    Round round = bottleneck.round();
    Scene opening = Scene.of(board).saying(summary()).saying(cause());
    List<List<Scene>> pages = new ArrayList<>();
    pages.add(
        List.of(
            round.steps().isEmpty()
                ? opening.marking(Mark.of(Role.NAMED, round.filled()))
                : opening));
    for (Step step : bottleneck.wayOn()) {
      Scene before = Scene.of(board);
      pages.add(step.explain().reasoning().stream().map(before::saying).toList());
      board = board.apply(step.conclusions());
    }
    return pages;
  }

  private Message say(String part) {
    Round round = bottleneck.round();
    return Message.of("review.bottleneck." + round.kind().name().toLowerCase(Locale.ROOT) + part)
        .count("empty", round.empty().size())
        .count("count", round.filled().size())
        .with("cells", round.filled())
        .count("steps", round.steps().size())
        .phrases(
            "techniques",
            round.steps().stream().map(Step::technique).distinct().map(TechniqueId::name).toList());
  }
}
