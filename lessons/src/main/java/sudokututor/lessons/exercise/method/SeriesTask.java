package sudokututor.lessons.exercise.method;

import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Ladder;
import sudokututor.core.grid.Board;
import sudokututor.lessons.dialogue.Task;
import sudokututor.lessons.dialogue.Tone;
import sudokututor.lessons.dialogue.Turn;
import sudokututor.lessons.exercise.pattern.FindTask;
import sudokututor.lessons.exercise.pattern.Goal;

/** Use one technique several times in a row, each time on the board that the last step left. */
public record SeriesTask(Goal goal, int stepsLeft, Task current) implements CompoundTask {
  /** As many steps as the technique allows. */
  public static final int TO_THE_END = Integer.MAX_VALUE;

  private static final int LONG_SERIES = 10;

  public static Task of(Board board, Goal goal, int steps) {
    return new SeriesTask(goal, steps, FindTask.of(board, goal));
  }

  @Override
  public SeriesTask at(Task task) {
    return new SeriesTask(goal, stepsLeft, task);
  }

  @Override
  public Turn goOn(Turn ending) {
    Board board = ending.last().board();
    if (stepsLeft == 1 || goal.technique().findFirst(new Analysis(board)).isEmpty()) {
      return ending;
    }
    Task next = of(board, goal, stepsLeft - 1);
    // Over dozens of steps, a right answer needs no explanation to page through.
    boolean brisk = stepsLeft > LONG_SERIES && ending.scenes().get(0).tone() == Tone.RIGHT;
    return brisk
        ? Turn.open(next, ending.last().toned(Tone.RIGHT))
        : new Turn(ending.scenes(), Optional.of(next));
  }

  @Override
  public Optional<Task> handOver() {
    return stepsLeft > LONG_SERIES
        ? Optional.of(
            new TutorTask(scene().board(), new Ladder(List.of(goal.technique())), Optional.empty()))
        : Optional.empty();
  }
}
