package sudokututor.core.technique.rare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.technique.engine.CitationChecks;
import sudokututor.core.technique.engine.Readings;

/** How every rare pattern answers a citation. */
final class RareRecognition {
  private RareRecognition() {}

  /**
   * Looks among all the pattern's instances, the spent ones too, for one that has what is cited.
   * Where there is none, the diagnosis is asked what is wrong with the cells.
   */
  static Recognition recognise(
      TechniqueId id,
      Board board,
      Citation cited,
      Consumer<Consumer<Deduction>> instances,
      Supplier<Optional<Beat>> diagnosis) {
    if (cited.cells().isEmpty()) {
      return CitationChecks.tooVague(id);
    }
    Optional<Recognition> filled = CitationChecks.misplacedCell(board, Citation.of(cited.cells()));
    if (filled.isPresent()) {
      return filled.get();
    }
    List<Deduction> there = new ArrayList<>();
    instances.accept(there::add);
    there.removeIf(instance -> !liesOn(instance.citation().cells(), cited));
    List<Deduction> meant =
        there.stream()
            .filter(instance -> instance.citation().digits().containsAll(cited.digits()))
            .toList();
    return Readings.best(meant, cited)
        .or(() -> diagnosis.get().map(Recognition.Flawed::new))
        .or(() -> there.stream().findFirst().map(instance -> otherDigits(instance, cited)))
        .orElseGet(() -> CitationChecks.deadEnd(id, cited));
  }

  private static boolean liesOn(CellSet cells, Citation cited) {
    return cells.containsAll(cited.cells())
        && cited.houses().stream().allMatch(house -> house.cells().intersects(cells));
  }

  private static Recognition otherDigits(Deduction instance, Citation cited) {
    DigitSet foreign = cited.digits().minus(instance.citation().digits());
    return Recognition.flawed(
        Message.of("rare.other-digits")
            .with("technique", instance.technique().withArticle())
            .with("digits", foreign),
        Mark.of(Role.PATTERN, cited.cells()),
        Mark.of(Role.FLAW, cited.cells(), foreign));
  }
}
