package sudokututor.core.technique.complexfish;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.grid.House.Kind.COLUMN;
import static sudokututor.core.grid.House.Kind.ROW;
import static sudokututor.core.technique.Definition.assertFinds;
import static sudokututor.core.technique.Definition.assertFindsAtLeast;
import static sudokututor.core.technique.Definition.subsets;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.Technique;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Placement;
import sudokututor.core.technique.Catalogue;
import sudokututor.core.technique.ChangedBoards;
import sudokututor.core.technique.FactCheck;
import sudokututor.core.technique.SamplePositions;
import sudokututor.core.technique.SentenceOnBoard;

class ComplexFishFactsTest {
  @Test
  void allThatIsSaidOfFinnedFishIsTrue() {
    new FactCheck()
        .says("finned.scattered", it -> hasItsFins(it) && it.spread(it.cells("fins"), BOX) > 1)
        .maySay(
            "finned.far",
            it ->
                hasItsFins(it)
                    && !it.cells("box").intersects(it.cells("cover").minus(it.cells("base"))))
        .maySay("finned.no-fin", it -> it.cells("cover").containsAll(it.places("base")))
        .says("finned.is-sashimi", it -> hasItsFins(it) && isThin(it))
        .says("finned.not-sashimi", it -> hasItsFins(it) && !isThin(it))
        .says(
            "finned.too-many-lines",
            it -> it.count("rows") > it.count("size") || it.count("columns") > it.count("size"))
        .says("finned.pattern", it -> hasItsFins(it) && !isThin(it))
        .says("finned.pattern.sashimi", it -> hasItsFins(it) && isThin(it))
        .says("finned.both", it -> it.within("targets", "holders") && it.sees("targets", "fins"))
        .says("finned.blind", it -> it.targetsOwnDigit() && it.blind("cell", "unseen"))
        .says("finned.outside", it -> !it.within("cell", "cover"))
        .says("finned.own-cell", it -> it.within("cell", "base") && it.within("cell", "cover"))
        .says("finned.own-fin", it -> it.within("cell", "fins"))
        .says("finned.places-nothing", SentenceOnBoard::targetIsPlacement)
        .says("fish.other-digit", SentenceOnBoard::targetsOtherDigit)
        .says("citation.no-common-digit", "citation.filled")
        .examine(
            8,
            "finned-x-wing",
            "sashimi-x-wing",
            "finned-swordfish",
            "sashimi-swordfish",
            "finned-jellyfish",
            "sashimi-jellyfish");
  }

  @Test
  void allThatIsSaidOfOtherFishAndTemplatesIsTrue() {
    new FactCheck()
        .says("complex-fish.count.finned", it -> !it.cells("fins").isEmpty())
        .says("complex-fish.count", it -> it.cells("fins").isEmpty())
        .says("complex-fish.with", it -> it.fits("fins"))
        .says("complex-fish.pattern", it -> it.cells("cover").containsAll(it.places("base")))
        .says(
            "complex-fish.pattern.finned",
            it -> it.places("base").minus(it.cells("cover")).equals(it.cells("strays")))
        .says(
            "complex-fish.overlap",
            it ->
                it.houses("base").stream()
                        .filter(house -> house.cells().intersects(it.cells("cells")))
                        .count()
                    > 1)
        .says(
            "complex-fish.unseen",
            it ->
                !it.places("cover").minus(it.cells("base")).intersects(it.seeing(it.cells("fins"))))
        .says("kraken-fish.no-chain", ComplexFishFactsTest::hasItsFins)
        .says("pattern-overlay.used", it -> isTemplate(it) && it.within("cell", "cells"))
        .says("pattern-overlay.avoided", it -> isTemplate(it) && !it.within("cell", "cells"))
        .says("pattern-overlay.other-digit", SentenceOnBoard::targetsOtherDigit)
        .says(
            "pattern-overlay.unused",
            it -> !used(it.board(), it.digit()).intersects(it.cells("cells")))
        .says("pattern-overlay.more")
        .says(
            "finned.both",
            "citation.no-common-digit",
            "complex-fish.hopeless",
            "complex-fish.more-cells",
            "complex-fish.more-houses",
            "kraken-fish.more")
        .examine(5, "franken-fish", "mutant-fish", "kraken-fish", "pattern-overlay");
  }

  @ParameterizedTest
  @CsvSource({"2, x-wing", "3, swordfish", "4, jellyfish"})
  void everyFinnedFishIsFoundUnderOneNameOrTheOther(int size, String name) {
    assertFinds(
        (board, all) -> {
          for (int digit : board.geometry().digits()) {
            all.addAll(finned(board, digit, size, ROW, COLUMN));
            all.addAll(finned(board, digit, size, COLUMN, ROW));
          }
        },
        4,
        "finned-" + name,
        "sashimi-" + name);
  }

  @Test
  void everyPlaceThatNoTemplateUsesOrAllDoIsFound() {
    assertFindsAtLeast(
        (board, all) -> {
          for (int digit : board.geometry().digits()) {
            CellSet used = used(board, digit);
            all.addAll(board.eliminations(board.places(digit).minus(used), DigitSet.of(digit)));
            for (Cell cell : used.and(board.places(digit))) {
              if (used(board.apply(new Elimination(cell, digit)), digit).isEmpty()) {
                all.add(new Placement(cell, digit));
              }
            }
          }
        },
        5,
        "pattern-overlay");
  }

  @Test
  void aPatternOutlastsItsWorkButNotASpoiler() {
    ChangedBoards.assertKnownWhenSpent(
        "finned-x-wing", "sashimi-x-wing", "finned-swordfish", "sashimi-swordfish");
    ChangedBoards.assertSpoilerIsBlamed("finned-x-wing", "finned-swordfish");
  }

  @ParameterizedTest
  @ValueSource(strings = {"finned-x-wing", "sashimi-swordfish", "franken-fish", "mutant-fish"})
  void aLineThatPlaysNoPartIsRefused(String id) {
    Technique technique = Catalogue.get(id);
    for (Board board : SamplePositions.drills(technique.id(), 5)) {
      Analysis position = new Analysis(board);
      Citation fish = technique.findFirst(position).orElseThrow().citation();
      for (House line : board.geometry().houses(ROW)) {
        List<House> houses =
            Stream.concat(fish.houses().stream(), Stream.of(line)).distinct().toList();
        if (technique.recognise(position, new Citation(fish.cells(), fish.digits(), houses))
            instanceof Recognition.Match match) {
          assertThat(match.deduction().citation().houses()).contains(line);
        }
      }
    }
  }

  private static List<Conclusion> finned(
      Board board, int digit, int size, House.Kind along, House.Kind across) {
    List<Conclusion> all = new ArrayList<>();
    for (List<CellSet> base : subsets(lines(board, digit, along, 2), size)) {
      for (List<CellSet> cover : subsets(lines(board, digit, across, 1), size)) {
        CellSet body = union(base).and(union(cover));
        CellSet fins = union(base).minus(body);
        if (!fins.isEmpty()
            && base.stream().allMatch(body::intersects)
            && cover.stream().allMatch(body::intersects)) {
          CellSet box = board.geometry().houseOf(BOX, fins.first()).cells();
          if (box.containsAll(fins)) {
            all.addAll(board.eliminations(box.and(union(cover)).minus(body), DigitSet.of(digit)));
          }
        }
      }
    }
    return all;
  }

  private static List<CellSet> lines(Board board, int digit, House.Kind kind, int fewest) {
    return board.geometry().houses(kind).stream()
        .map(line -> board.places(digit, line))
        .filter(places -> places.size() >= fewest)
        .toList();
  }

  private static CellSet union(List<CellSet> sets) {
    return sets.stream().reduce(CellSet.EMPTY, CellSet::or);
  }

  /** The cells of every way to put the digit once in each row without a clash. */
  private static CellSet used(Board board, int digit) {
    List<CellSet> ways = List.of(CellSet.EMPTY);
    for (House row : board.geometry().houses(ROW)) {
      CellSet places = board.places(digit).or(board.cellsHolding(digit)).and(row.cells());
      ways =
          ways.stream()
              .flatMap(
                  way ->
                      places.filter(cell -> !board.geometry().peers(cell).intersects(way)).stream()
                          .map(way::with))
              .toList();
    }
    return union(ways);
  }

  private static boolean isTemplate(SentenceOnBoard said) {
    CellSet all = said.cells("cells").or(said.board().cellsHolding(said.digit()));
    return said.fits("cells")
        && said.board().geometry().houses().stream().allMatch(house -> all.hasOneIn(house.cells()));
  }

  private static boolean hasItsFins(SentenceOnBoard said) {
    return said.fits("fins")
        && said.places("base").minus(said.cells("cover")).equals(said.cells("fins"));
  }

  private static boolean isThin(SentenceOnBoard said) {
    return said.houses("base").stream()
        .anyMatch(line -> line.cells().countIn(said.places("cover")) < 2);
  }
}
