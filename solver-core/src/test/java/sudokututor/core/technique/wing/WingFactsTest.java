package sudokututor.core.technique.wing;

import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.technique.Definition.assertFinds;
import static sudokututor.core.technique.Definition.subsets;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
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
import sudokututor.core.technique.FactCheck;
import sudokututor.core.technique.SentenceOnBoard;

class WingFactsTest {
  @Test
  void allThatIsSaidOfWingsIsTrue() {
    new FactCheck()
        .says("wing.count", it -> it.candidates("cell").size() == it.count("count"))
        .says(
            "wing.no-pivot",
            it ->
                it.picked().stream()
                    .noneMatch(cell -> it.seeing(it.picked().without(cell)).contains(cell)))
        .says("wing.one-house", it -> it.within("cells", "house"))
        .says("wing.too-many-digits", it -> it.candidates("cells").size() > it.count("size"))
        .says(
            "xy-wing.misfit",
            it -> it.candidates("pivot").size() == 2 && it.sees("pivot", "pincers"))
        .says(
            "xyz-wing.misfit",
            it -> it.candidates("pivot").size() == 3 && it.sees("pivot", "pincers"))
        .says("xyz-wing.pivot-size", it -> it.candidates("pivot").size() < 3)
        .says("wxyz-wing.smaller", it -> it.candidates("cells").size() <= it.cells("cells").size())
        .says(
            "wxyz-wing.two-free",
            it ->
                free(it.board(), it.picked()).equals(it.digits("free"))
                    && it.digits("free").size() > 1)
        .maySay("wxyz-wing.none-free", it -> free(it.board(), it.picked()).isEmpty())
        .says(
            "listed-pattern.other-digits",
            it -> it.cited().digits().containsAll(it.digits("stray")))
        .says(
            "narration.hop",
            "guaranteed.other-digit",
            "guaranteed.own-cell",
            "guaranteed.unseen",
            "guaranteed.places-nothing",
            "citation.filled",
            "citation.too-many-cells")
        .maySay("reason.defeated.elimination", generic -> false)
        .examine(20, "xy-wing", "xyz-wing", "wxyz-wing");
  }

  @Test
  void allThatIsSaidOfTwinsIsTrue() {
    new FactCheck()
        .says("wing.other-pair", it -> !it.candidates("cell").equals(it.candidates("first")))
        .says(
            "w-wing.no-twins",
            it -> twins(it.board(), it.picked()).isEmpty() && it.picked().size() == 4)
        .says(
            "w-wing.third-place",
            it -> it.fits("more") && it.places("house").equals(it.cells("link", "more")))
        .says(
            "w-wing.unseen",
            it ->
                it.places("house").equals(it.cells("link"))
                    && !bridges(it.board(), it.cells("link"), it.cells("first", "second")))
        .says("chute-remote-pair.not-remote", it -> it.sees("first", "second"))
        .says("chute-remote-pair.no-chute", it -> thirdBox(it.board(), it.picked()).isEmpty())
        .says(
            "chute-remote-pair.both-there",
            it -> present(it.board(), it.cells("unseen")).containsAll(it.digits("digits")))
        .says("remote-pair.odd", it -> it.picked().size() % 2 == 1)
        .says("remote-pair.apart", it -> !it.sees("cell", "first"))
        .says("remote-pair.other-digit", SentenceOnBoard::targetsOtherDigit)
        .says("remote-pair.unseen", it -> it.blind("cell", "even") || it.blind("cell", "odd"))
        .says(
            "w-wing.not-a-link", "remote-pair.more", "citation.too-many-cells", "guaranteed.unseen")
        .maySay("reason.defeated.elimination", generic -> false)
        .examine(20, "w-wing", "chute-remote-pair", "remote-pair");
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
        "xy-wing", "xyz-wing", "wxyz-wing", "w-wing", "remote-pair", "chute-remote-pair");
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

  /** The digits that could appear twice among the cells. */
  private static DigitSet free(Board board, CellSet cells) {
    DigitSet free = DigitSet.EMPTY;
    for (List<Cell> two : subsets(cells.toList(), 2)) {
      if (!board.geometry().sees(two.get(0), two.get(1))) {
        free = free.or(board.candidates(two.get(0)).and(board.candidates(two.get(1))));
      }
    }
    return free;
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

  private static boolean bridges(Board board, CellSet link, CellSet twins) {
    return link.size() == 2
        && !link.intersects(twins)
        && link.stream()
            .anyMatch(
                end ->
                    board.geometry().sees(end, twins.first())
                        && board.geometry().sees(link.without(end).first(), twins.toList().get(1)));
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

  /** The box of their chute that holds neither, if they share a chute. */
  private static List<House> thirdBox(Board board, CellSet twins) {
    Geometry geometry = board.geometry();
    return geometry.houses(BOX).stream()
        .filter(box -> !box.cells().intersects(twins.or(geometry.commonPeers(twins))))
        .filter(
            box -> twins.stream().allMatch(twin -> geometry.peers(twin).intersects(box.cells())))
        .toList();
  }

  private static DigitSet present(Board board, CellSet cells) {
    return board.candidates(cells).or(board.digitsIn(cells));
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

  /** The pairs of cells with the same two candidates that do not see each other. */
  private static List<CellSet> twins(Board board, CellSet cells) {
    return subsets(cells.filter(cell -> board.candidates(cell).size() == 2).toList(), 2).stream()
        .map(CellSet::of)
        .filter(
            two ->
                board.candidates(two).size() == 2 && board.geometry().housesHolding(two).isEmpty())
        .toList();
  }
}
