package sudokututor.core.technique.singledigit;

import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.grid.House.Kind.COLUMN;
import static sudokututor.core.grid.House.Kind.ROW;
import static sudokututor.core.technique.Definition.assertFinds;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;
import sudokututor.core.technique.ChangedBoards;
import sudokututor.core.technique.Definition;
import sudokututor.core.technique.facts.FactCheck;

class SingleDigitFactsTest {
  @Test
  void allThatIsSaidIsTrue() {
    new FactCheck()
        .mustSay(
            "turbot-fish.apart",
            "empty-rectangle.no-cross",
            "citation.other-houses",
            "link.third-place",
            "narration.house.then",
            "narration.house.next",
            "guaranteed.other-digit",
            "guaranteed.own-cell",
            "guaranteed.unseen",
            "guaranteed.places-nothing",
            "citation.no-common-digit",
            "citation.too-many-cells",
            "citation.several-digits")
        .examine(20, "skyscraper", "two-string-kite", "turbot-fish", "empty-rectangle");
  }

  @Test
  void everyPairOfJoinedLinksIsFoundUnderSomeName() {
    assertFinds(
        SingleDigitFactsTest::joinedLinks, 10, "skyscraper", "two-string-kite", "turbot-fish");
  }

  @Test
  void everyEmptyRectangleIsFound() {
    assertFinds(SingleDigitFactsTest::emptyRectangles, 20, "empty-rectangle");
  }

  @Test
  void aPatternOutlastsItsWorkButNotASpoiler() {
    ChangedBoards.assertKnownWhenSpent(
        "skyscraper", "two-string-kite", "turbot-fish", "empty-rectangle");
    ChangedBoards.assertSpoilerIsBlamed(
        "skyscraper", "two-string-kite", "turbot-fish", "empty-rectangle");
  }

  private static void joinedLinks(Board board, Set<Conclusion> all) {
    Geometry geometry = board.geometry();
    for (int digit : geometry.digits()) {
      List<List<Cell>> links = links(board, digit, geometry.houses());
      for (List<Cell> one : links) {
        for (List<Cell> other : links) {
          CellSet cells = CellSet.of(one).or(CellSet.of(other));
          boolean rectangle =
              cells.stream().map(Cell::row).distinct().count() == 2
                  && cells.stream().map(Cell::column).distinct().count() == 2;
          if (cells.size() == 4 && !rectangle && geometry.sees(one.get(1), other.get(1))) {
            Definition.oneOf(board, CellSet.of(one.get(0), other.get(0)), digit).stream()
                .filter(gone -> !cells.contains(gone.cell()))
                .forEach(all::add);
          }
        }
      }
    }
  }

  private static void emptyRectangles(Board board, Set<Conclusion> all) {
    for (int digit : board.geometry().digits()) {
      for (House box : board.geometry().houses(BOX)) {
        all.addAll(emptyRectangles(board, digit, box, ROW, COLUMN));
        all.addAll(emptyRectangles(board, digit, box, COLUMN, ROW));
      }
    }
  }

  /** One end of the link shuts a line of the box, which leaves the digit one line across it. */
  private static List<Conclusion> emptyRectangles(
      Board board, int digit, House box, House.Kind along, House.Kind across) {
    Geometry geometry = board.geometry();
    CellSet places = board.places(digit, box);
    List<Conclusion> all = new ArrayList<>();
    for (List<Cell> link : links(board, digit, geometry.houses(along))) {
      CellSet left = places.minus(geometry.houseOf(across, link.get(0)).cells());
      boolean clear =
          !geometry.houseOf(along, link.get(0)).cells().intersects(box.cells())
              && !geometry.houseOf(across, link.get(1)).cells().intersects(box.cells());
      if (clear && !left.isEmpty() && geometry.housesHolding(places).size() == 1) {
        CellSet line = geometry.houseOf(along, left.first()).cells();
        if (line.containsAll(left)) {
          all.addAll(
              board.eliminations(
                  line.and(geometry.houseOf(across, link.get(1)).cells()), DigitSet.of(digit)));
        }
      }
    }
    return all;
  }

  /** Each strong link, once from either end. */
  private static List<List<Cell>> links(Board board, int digit, List<House> houses) {
    return houses.stream()
        .map(house -> board.places(digit, house).toList())
        .filter(ends -> ends.size() == 2)
        .flatMap(ends -> Stream.of(ends, List.of(ends.get(1), ends.get(0))))
        .toList();
  }
}
