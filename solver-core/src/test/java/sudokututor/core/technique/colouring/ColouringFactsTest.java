package sudokututor.core.technique.colouring;

import static sudokututor.core.technique.Definition.assertFindsAtLeast;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.technique.facts.FactCheck;

class ColouringFactsTest {
  @Test
  void allThatIsSaidIsTrue() {
    new FactCheck()
        .mustSay(
            "colouring.weak",
            "colouring.stray",
            "colouring.spared.not-placed",
            "colouring.spared.not-trapped",
            "colouring.spared.not-false",
            "colouring.emptied",
            "colouring.start",
            "colouring.start-again",
            "colouring.trap",
            "colouring.clusters-clash",
            "colouring.clash.house",
            "colouring.keep-going",
            "3d-medusa.idle",
            "citation.filled",
            "citation.several-digits")
        .examine(20, "simple-colouring", "multi-colouring", "3d-medusa");
  }

  @Test
  void everyStepOfOneClusterOrOfTwoIsFound() {
    assertFindsAtLeast(ColouringFactsTest::oneCluster, 20, "simple-colouring");
    assertFindsAtLeast(ColouringFactsTest::twoClusters, 20, "multi-colouring");
  }

  /** One colour of a cluster, and its opposite. */
  private record Colour(CellSet cells, CellSet opposite) {
    CellSet cluster() {
      return cells.or(opposite);
    }
  }

  private static void oneCluster(Board board, Set<Conclusion> all) {
    for (int digit : board.geometry().digits()) {
      for (Colour colour : colours(board, digit)) {
        CellSet seen = seen(board, colour.cells());
        CellSet seenByOpposite = seen(board, colour.opposite());
        if (colour.cluster().size() >= 4 && !seenByOpposite.intersects(colour.opposite())) {
          CellSet out = seen.intersects(colour.cells()) ? colour.cells() : seen.and(seenByOpposite);
          all.addAll(board.eliminations(out, DigitSet.of(digit)));
        }
      }
    }
  }

  private static void twoClusters(Board board, Set<Conclusion> all) {
    for (int digit : board.geometry().digits()) {
      List<Colour> colours = colours(board, digit);
      for (Colour one : colours) {
        CellSet seen = seen(board, one.cells());
        for (Colour other : colours) {
          if (!one.cluster().equals(other.cluster()) && seen.intersects(other.cells())) {
            CellSet trapped = seen(board, one.opposite()).and(seen(board, other.opposite()));
            CellSet out = trapped.minus(one.cluster()).minus(other.cluster());
            all.addAll(
                board.eliminations(
                    seen.intersects(other.opposite()) ? out.or(one.cells()) : out,
                    DigitSet.of(digit)));
          }
        }
      }
    }
  }

  private static List<Colour> colours(Board board, int digit) {
    List<CellSet> links =
        board.geometry().houses().stream()
            .map(house -> board.places(digit, house))
            .filter(ends -> ends.size() == 2)
            .toList();
    return links.stream()
        .flatMap(CellSet::stream)
        .map(start -> spread(new Colour(CellSet.of(start), CellSet.EMPTY), links))
        .distinct()
        .toList();
  }

  private static Colour spread(Colour colour, List<CellSet> links) {
    for (CellSet link : links) {
      if (link.hasOneIn(colour.cluster())) {
        CellSet next = link.minus(colour.cluster());
        return spread(
            link.intersects(colour.cells())
                ? new Colour(colour.cells(), colour.opposite().or(next))
                : new Colour(colour.cells().or(next), colour.opposite()),
            links);
      }
    }
    return colour;
  }

  private static CellSet seen(Board board, CellSet cells) {
    return cells.stream().map(board.geometry()::peers).reduce(CellSet.EMPTY, CellSet::or);
  }
}
