package sudokututor.core.technique.complexfish;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.grid.House.Kind.COLUMN;
import static sudokututor.core.grid.House.Kind.ROW;
import static sudokututor.core.technique.Definition.assertFinds;
import static sudokututor.core.technique.Definition.assertFindsAtLeast;
import static sudokututor.core.technique.Definition.subsets;
import static sudokututor.core.technique.facts.Templates.used;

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
import sudokututor.core.technique.SamplePositions;
import sudokututor.core.technique.facts.FactCheck;

class ComplexFishFactsTest {
  @Test
  void allThatIsSaidOfFinnedFishIsTrue() {
    new FactCheck()
        .mustSay(
            "finned.scattered",
            "finned.is-sashimi",
            "finned.not-sashimi",
            "finned.too-many-lines",
            "finned.pattern",
            "finned.pattern.sashimi",
            "finned.both",
            "finned.blind",
            "finned.outside",
            "finned.own-cell",
            "finned.own-fin",
            "finned.places-nothing",
            "fish.other-digit",
            "citation.no-common-digit",
            "citation.filled")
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
        .mustSay(
            "complex-fish.count.finned",
            "complex-fish.count",
            "complex-fish.with",
            "complex-fish.pattern",
            "complex-fish.pattern.finned",
            "complex-fish.overlap",
            "complex-fish.unseen",
            "kraken-fish.no-chain",
            "pattern-overlay.used",
            "pattern-overlay.avoided",
            "pattern-overlay.other-digit",
            "pattern-overlay.unused",
            "pattern-overlay.more",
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
}
