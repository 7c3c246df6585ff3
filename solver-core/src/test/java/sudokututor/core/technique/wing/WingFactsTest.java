package sudokututor.core.technique.wing;

import static sudokututor.core.technique.Definition.assertFinds;
import static sudokututor.core.technique.Definition.subsets;
import static sudokututor.core.technique.facts.WingShapes.bridges;
import static sudokututor.core.technique.facts.WingShapes.free;
import static sudokututor.core.technique.facts.WingShapes.present;
import static sudokututor.core.technique.facts.WingShapes.thirdBox;
import static sudokututor.core.technique.facts.WingShapes.twins;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.technique.ChangedBoards;
import sudokututor.core.technique.Definition;
import sudokututor.core.technique.facts.FactCheck;
import sudokututor.core.technique.facts.WingShapes;

class WingFactsTest {
  @Test
  void allThatIsSaidOfWingsIsTrue() {
    new FactCheck()
        .mustSay(
            "wing.count",
            "wing.no-pivot",
            "wing.one-house",
            "wing.too-many-digits",
            "xy-wing.misfit",
            "xyz-wing.misfit",
            "xyz-wing.pivot-size",
            "wxyz-wing.smaller",
            "wxyz-wing.two-free",
            "listed-pattern.other-digits",
            "narration.hop",
            "guaranteed.other-digit",
            "guaranteed.own-cell",
            "guaranteed.unseen",
            "guaranteed.places-nothing",
            "citation.filled",
            "citation.too-many-cells")
        .neverSays("reason.defeated.elimination")
        .examine(20, "xy-wing", "xyz-wing", "wxyz-wing");
  }

  @Test
  void allThatIsSaidOfTwinsIsTrue() {
    new FactCheck()
        .mustSay(
            "wing.other-pair",
            "w-wing.no-twins",
            "w-wing.third-place",
            "w-wing.unseen",
            "chute-remote-pair.not-remote",
            "chute-remote-pair.no-chute",
            "chute-remote-pair.both-there",
            "remote-pair.odd",
            "remote-pair.apart",
            "remote-pair.other-digit",
            "remote-pair.unseen",
            "w-wing.not-a-link",
            "remote-pair.more",
            "citation.too-many-cells",
            "guaranteed.unseen")
        .neverSays("reason.defeated.elimination")
        .examine(20, "w-wing", "chute-remote-pair", "remote-pair");
  }

  @Test
  void allThatIsSaidOfMWingsIsTrue() {
    new FactCheck()
        .mustSay(
            "m-wing.pattern",
            "wing.count",
            "m-wing.no-shape",
            "link.third-place",
            "citation.more",
            "guaranteed.unseen",
            "guaranteed.other-digit")
        .neverSays("reason.defeated.elimination")
        .examine(20, "m-wing");
  }

  @Test
  void everyMWingIsFound() {
    assertFinds(WingFactsTest::mWings, 20, "m-wing");
  }

  @Test
  void everyWingIsFound() {
    assertFinds((board, all) -> wings(board, 3, all), 10, "xy-wing", "xyz-wing");
    assertFinds((board, all) -> wings(board, 4, all), 10, "wxyz-wing");
  }

  @Test
  void everyPatternOfTwinsIsFound() {
    assertFinds(WingFactsTest::bridgedTwins, 20, "w-wing");
    assertFinds(WingFactsTest::chuteTwins, 20, "chute-remote-pair");
    assertFinds(WingFactsTest::remoteTwins, 20, "remote-pair");
  }

  @Test
  void aPatternOutlastsItsWorkButNotASpoiler() {
    ChangedBoards.assertKnownWhenSpent(
        "xy-wing", "xyz-wing", "wxyz-wing", "w-wing", "m-wing", "remote-pair", "chute-remote-pair");
    ChangedBoards.assertSpoilerIsBlamed(
        "xy-wing", "xyz-wing", "wxyz-wing", "remote-pair", "chute-remote-pair");
  }

  private static void wings(Board board, int size, Set<Conclusion> all) {
    CellSet open = board.emptyCells().filter(cell -> board.candidates(cell).size() > 1);
    for (Cell pivot : open) {
      for (List<Cell> pincers :
          subsets(open.and(board.geometry().peers(pivot)).toList(), size - 1)) {
        CellSet cells = CellSet.of(pincers).with(pivot);
        if (board.candidates(cells).size() == size
            && free(board, cells).size() == 1
            && !holdsSmallerPattern(board, cells)) {
          int digit = free(board, cells).first();
          all.addAll(Definition.oneOf(board, cells.and(board.places(digit)), digit));
        }
      }
    }
  }

  private static boolean holdsSmallerPattern(Board board, CellSet cells) {
    return IntStream.range(2, cells.size())
        .anyMatch(
            size ->
                subsets(cells.toList(), size).stream()
                    .anyMatch(some -> board.candidates(CellSet.of(some)).size() <= size));
  }

  private static void bridgedTwins(Board board, Set<Conclusion> all) {
    for (CellSet twins : twins(board, board.emptyCells())) {
      for (int digit : board.candidates(twins)) {
        for (House house : board.geometry().houses()) {
          if (bridges(board, board.places(digit, house), twins)) {
            all.addAll(
                Definition.oneOf(board, twins, board.candidates(twins).without(digit).first()));
          }
        }
      }
    }
  }

  private static void mWings(Board board, Set<Conclusion> all) {
    for (WingShapes.MWing wing : WingShapes.mWings(board, board.emptyCells())) {
      Definition.oneOf(board, wing.ends(), wing.digit()).stream()
          .filter(gone -> !gone.cell().equals(wing.corner()))
          .forEach(all::add);
    }
  }

  private static void chuteTwins(Board board, Set<Conclusion> all) {
    for (CellSet twins : twins(board, board.emptyCells())) {
      for (House box : thirdBox(board, twins)) {
        CellSet unseen =
            box.cells().filter(cell -> !board.geometry().peers(cell).intersects(twins));
        for (int missing : board.candidates(twins).minus(present(board, unseen))) {
          all.addAll(
              Definition.oneOf(board, twins, board.candidates(twins).without(missing).first()));
        }
      }
    }
  }

  /**
   * Matching cells differ if an odd number of steps through cells like them leads from one to the
   * other.
   */
  private static void remoteTwins(Board board, Set<Conclusion> all) {
    for (CellSet twins : twins(board, board.emptyCells())) {
      DigitSet pair = board.candidates(twins);
      CellSet alike = board.emptyCells().filter(cell -> board.candidates(cell).equals(pair));
      CellSet reached = CellSet.of(twins.first());
      for (int step = 1; step < alike.size(); step++) {
        CellSet before = reached;
        reached = alike.filter(cell -> board.geometry().peers(cell).intersects(before));
        if (step % 2 == 1 && reached.intersects(twins)) {
          all.addAll(board.eliminations(board.geometry().commonPeers(twins), pair));
        }
      }
    }
  }
}
