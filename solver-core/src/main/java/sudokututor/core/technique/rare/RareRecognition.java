package sudokututor.core.technique.rare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.technique.engine.CitationChecks;
import sudokututor.core.technique.engine.Readings;

/** How every rare pattern answers a citation. */
final class RareRecognition {
  private RareRecognition() {}

  /**
   * Looks among all the pattern's instances, the spent ones too, for one that has what is cited.
   * Where there is none, the diagnosis is asked what is wrong with the cells.
   */
  static Recognition recognise(RarePattern pattern, Analysis position, Citation cited) {
    TechniqueId id = pattern.id();
    if (cited.cells().isEmpty()) {
      return CitationChecks.tooVague(id);
    }
    Optional<Recognition> filled =
        CitationChecks.misplacedCell(position.board(), Citation.of(cited.cells()));
    if (filled.isPresent()) {
      return filled.get();
    }
    List<Deduction> there = new ArrayList<>();
    pattern.instances(position, there::add);
    there.removeIf(instance -> !instance.citation().cells().containsAll(cited.cells()));
    List<Deduction> meant =
        there.stream()
            .filter(instance -> instance.citation().digits().containsAll(cited.digits()))
            .filter(instance -> idleHouses(instance, cited).isEmpty())
            .toList();
    boolean diagnose =
        there.isEmpty()
            || (pattern.judgesDigits()
                && there.stream()
                    .noneMatch(it -> it.citation().digits().containsAll(cited.digits())));
    return Readings.best(meant, cited)
        .or(
            () ->
                diagnose
                    ? pattern.cause(position, cited).map(Recognition.Flawed::new)
                    : Optional.empty())
        .or(() -> there.stream().findFirst().map(instance -> misnamed(instance, cited)))
        .orElseGet(() -> CitationChecks.deadEnd(id, cited));
  }

  private static List<House> idleHouses(Deduction instance, Citation cited) {
    CellSet cells = instance.citation().cells();
    return cited.houses().stream().filter(house -> !house.cells().intersects(cells)).toList();
  }

  /** The cells are right, so the fault is in the digits or the houses that were named with them. */
  private static Recognition misnamed(Deduction instance, Citation cited) {
    DigitSet foreign = cited.digits().minus(instance.citation().digits());
    if (foreign.isEmpty()) {
      return CitationChecks.otherHouses(instance.technique(), cited, idleHouses(instance, cited));
    }
    return Recognition.flawed(
        Message.of("rare.other-digits")
            .with("technique", instance.technique().withArticle())
            .with("digits", foreign),
        Mark.of(Role.PATTERN, cited.cells()),
        Mark.of(Role.FLAW, cited.cells(), foreign));
  }
}
