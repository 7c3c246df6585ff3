package sudokututor.tui.worksheet;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Geometry;

/** Puzzles that the teacher brings, in their order. Each must have one solution. */
record OwnPuzzlesTopic(List<Board> puzzles) implements Topic {
  @Override
  public int supply() {
    return puzzles.size();
  }

  @Override
  public IntFunction<Exercise> exercises(int count, long seed) {
    return number -> LevelTopic.exercise(puzzles.get(number));
  }

  @Override
  public boolean mayRepeat() {
    return false;
  }

  @Override
  public Optional<String> option() {
    return Optional.empty();
  }

  @Override
  public String heading(Wording words) {
    return words.say("worksheet.title.own");
  }

  @Override
  public List<Message> introduction() {
    List<Geometry> sizes = puzzles.stream().map(Board::geometry).distinct().toList();
    return List.of(
        sizes.size() == 1 ? LevelTopic.task(sizes.get(0)) : Message.of("worksheet.task.any-size"));
  }

  @Override
  public Message aboutAnswers() {
    return Message.of("worksheet.answers.puzzle");
  }
}
