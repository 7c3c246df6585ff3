package sudokututor.lessons.exercise.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.bank.BankedPosition;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Turn;
import sudokututor.lessons.language.Language;

/** The board gives cells and candidates, never houses. That must be enough for every technique. */
class PointingAtEveryTechniqueTest {
  private static final int DRILLS = Integer.getInteger("drills", 5);

  static List<TechniqueId> techniques() {
    return Catalogue.full().ids();
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void aDrillCanBeAnsweredByPickingAlone(TechniqueId id) {
    for (BankedPosition drill : DrillBank.shipped().positions(id).stream().limit(DRILLS).toList()) {
      FindTask task =
          FindTask.of(drill.board(), Goal.of(Catalogue.get(id.value()), Goal.Framing.NAMED));
      Deduction intended = task.intended().orElseThrow();
      Citation cited = intended.citation();
      List<Candidate> candidates =
          drill.board().eliminations(cited.cells(), cited.digits()).stream()
              .map(Conclusion::candidate)
              .toList();

      Turn turn =
          task.answer(
              task.placesOutright()
                  ? picks(intended.conclusions())
                  : new Command.Picked(cited.cells(), candidates));
      if (turn.next().orElse(null) instanceof ConcludeTask conclude) {
        List<Conclusion> all = conclude.pattern().conclusions();
        turn =
            conclude.answer(
                picks(
                    all.stream()
                        .filter(one -> one.getClass().equals(all.get(0).getClass()))
                        .toList()));
      }

      assertThat(turn.next())
          .as("%s: %s", drill.id(), turn.last().paragraph(Language.ENGLISH.wording()))
          .isEmpty();
    }
  }

  private static Command.Picked picks(List<Conclusion> conclusions) {
    return new Command.Picked(
        CellSet.EMPTY, conclusions.stream().map(Conclusion::candidate).toList());
  }
}
