package sudokututor.core.technique.fish;

import static sudokututor.core.grid.House.Kind.COLUMN;
import static sudokututor.core.grid.House.Kind.ROW;
import static sudokututor.core.technique.Definition.assertFinds;
import static sudokututor.core.technique.Definition.subsets;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.technique.ChangedBoards;
import sudokututor.core.technique.facts.FactCheck;

class FishFactsTest {
  @Test
  void allThatIsSaidIsTrue() {
    new FactCheck()
        .mustSay(
            "fish.box",
            "fish.fin",
            "fish.spread",
            "fish.too-many-lines",
            "fish.pattern",
            "fish.why.diagonals",
            "fish.other-digit",
            "fish.outside",
            "fish.own-cell",
            "fish.places-nothing")
        .examine(15, "x-wing", "swordfish", "jellyfish");
  }

  @ParameterizedTest
  @CsvSource({"2, x-wing", "3, swordfish", "4, jellyfish"})
  void everyFishWithoutASingleInItIsFound(int size, String id) {
    assertFinds(
        (board, all) -> {
          for (int digit : board.geometry().digits()) {
            all.addAll(fish(board, digit, size, ROW, COLUMN));
            all.addAll(fish(board, digit, size, COLUMN, ROW));
          }
        },
        8,
        id);
  }

  @Test
  void aPatternOutlastsItsWorkButNotASpoiler() {
    ChangedBoards.assertKnownWhenSpent("x-wing", "swordfish", "jellyfish");
    ChangedBoards.assertSpoilerIsBlamed("x-wing", "swordfish", "jellyfish");
  }

  private static List<Conclusion> fish(
      Board board, int digit, int size, House.Kind along, House.Kind across) {
    List<Conclusion> all = new ArrayList<>();
    List<CellSet> lines =
        board.geometry().houses(along).stream()
            .map(line -> board.places(digit, line))
            .filter(places -> places.size() > 1)
            .toList();
    for (List<CellSet> base : subsets(lines, size)) {
      CellSet places = base.stream().reduce(CellSet.EMPTY, CellSet::or);
      List<House> cover =
          places.stream().map(cell -> board.geometry().houseOf(across, cell)).distinct().toList();
      if (cover.size() == size) {
        cover.forEach(
            line -> all.addAll(board.eliminations(line.cells().minus(places), DigitSet.of(digit))));
      }
    }
    return all;
  }
}
