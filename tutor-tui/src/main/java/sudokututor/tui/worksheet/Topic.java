package sudokututor.tui.worksheet;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Geometry;
import sudokututor.core.rate.Level;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.lessons.bank.PuzzleMaker;

/** What a worksheet practises. The same seed gives the same exercises. */
public sealed interface Topic permits TechniqueTopic, MixedTopic, LevelTopic, OwnPuzzlesTopic {
  static Topic of(TechniqueId technique, DrillBank bank) {
    return new TechniqueTopic(technique, bank.positions(technique));
  }

  static Topic of(List<TechniqueId> techniques, DrillBank bank) {
    return techniques.size() == 1
        ? of(techniques.get(0), bank)
        : new MixedTopic(
            techniques.stream().map(id -> new TechniqueTopic(id, bank.positions(id))).toList());
  }

  static Topic of(Level level, Geometry geometry, DrillBank bank) {
    return new LevelTopic(level, geometry, new PuzzleMaker(bank));
  }

  static Topic ofPuzzles(List<Board> puzzles) {
    return new OwnPuzzlesTopic(List.copyOf(puzzles));
  }

  /** How many different exercises there are to choose from. */
  int supply();

  /** How many exercises it takes to cover the topic. */
  default int fewest() {
    return 1;
  }

  /** The exercises for a sheet of this many, by number. */
  IntFunction<Exercise> exercises(int count, long seed);

  /** Whether one exercise may be another in disguise. Numbers past the count then give spares. */
  boolean mayRepeat();

  /** The options that ask for this topic; none if the exercises are the teacher's own. */
  Optional<String> option();

  String heading(Wording words);

  /** The reminder of what to look for, and then what to do. */
  List<Message> introduction();

  /** What opens the answers. */
  Message aboutAnswers();
}
