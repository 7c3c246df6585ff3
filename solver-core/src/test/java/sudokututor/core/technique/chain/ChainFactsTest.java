package sudokututor.core.technique.chain;

import static sudokututor.core.technique.Definition.assertFindsAtLeast;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Geometry;
import sudokututor.core.proof.Proof;
import sudokututor.core.technique.ChangedBoards;
import sudokututor.core.technique.facts.FactCheck;

class ChainFactsTest {
  @Test
  void allThatIsSaidIsTrue() {
    new FactCheck()
        .mustSay(
            "chain.stray-digit",
            "chain.unlinked.cell",
            "chain.third-digit",
            "citation.filled",
            "citation.no-common-digit",
            "link.third-place",
            "narration.house.next",
            "narration.cell",
            "narration.end.both",
            "narration.end.mixed",
            "narration.loop",
            "chain.not.placement",
            "chain.not.own",
            "chain.not.unseen",
            "chain.not.loop",
            "chain.not.returning",
            "chain.not.unharmed")
        .examine(8, "x-cycle", "x-chain", "xy-chain", "grouped-x-cycle", "aic", "grouped-aic");
  }

  @Test
  void everyShortChainIsFound() {
    assertFindsAtLeast((board, all) -> chains(board, false, true, all), 6, "x-chain", "x-cycle");
    assertFindsAtLeast((board, all) -> chains(board, true, false, all), 6, "xy-chain");
    assertFindsAtLeast((board, all) -> chains(board, true, true, all), 3, "aic");
  }

  @Test
  void aPatternOutlastsItsWorkButNotASpoiler() {
    ChangedBoards.assertKnownWhenSpent("x-chain", "xy-chain");
    ChangedBoards.assertSpoilerIsBlamed("xy-chain");
  }

  private static void chains(Board board, boolean inCells, boolean inHouses, Set<Conclusion> all) {
    Geometry geometry = board.geometry();
    List<Conclusion> removals = board.eliminations(board.emptyCells(), geometry.digits());
    List<List<Candidate>> links = links(board, inCells, inHouses);
    List<List<Candidate>> chains = links;
    for (int length = 2; length <= 4; length++) {
      chains =
          chains.stream()
              .flatMap(chain -> longer(chain, links, inCells && inHouses, geometry))
              .toList();
      for (List<Candidate> chain : chains) {
        Candidate first = chain.get(0);
        Candidate last = chain.get(chain.size() - 1);
        CellSet cells = CellSet.of(chain.stream().map(Candidate::cell).toList());
        if (geometry.housesHolding(cells).isEmpty()
            && (inHouses || first.digit() == last.digit())) {
          for (Conclusion removal : removals) {
            Candidate target = removal.candidate();
            if (target.clashesWith(first, geometry)
                && target.clashesWith(last, geometry)
                && !cells.contains(target.cell())) {
              all.add(removal);
            }
          }
        }
      }
    }
  }

  /** The chain with a weak link and then a strong one added, in every possible way. */
  private static Stream<List<Candidate>> longer(
      List<Candidate> chain, List<List<Candidate>> links, boolean anyDigit, Geometry geometry) {
    Candidate end = chain.get(chain.size() - 1);
    return links.stream()
        .filter(link -> anyDigit || link.get(0).digit() == end.digit())
        .filter(link -> link.get(0).clashesWith(end, geometry) && Collections.disjoint(link, chain))
        .map(link -> Stream.concat(chain.stream(), link.stream()).toList());
  }

  /** Each strong link, once from either end. */
  private static List<List<Candidate>> links(Board board, boolean inCells, boolean inHouses) {
    Geometry geometry = board.geometry();
    Proof ofCells = Proof.ofCells(inCells ? board.emptyCells() : CellSet.EMPTY);
    Proof ofHouses = Proof.ofHouses(geometry.digits(), inHouses ? geometry.houses() : List.of());
    return Stream.concat(ofCells.truths().stream(), ofHouses.truths().stream())
        .map(truth -> truth.options(board))
        .filter(ends -> ends.size() == 2)
        .flatMap(ends -> Stream.of(ends, List.of(ends.get(1), ends.get(0))))
        .distinct()
        .toList();
  }
}
