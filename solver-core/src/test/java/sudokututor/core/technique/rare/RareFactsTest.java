package sudokututor.core.technique.rare;

import static sudokututor.core.grid.House.Kind.COLUMN;
import static sudokututor.core.grid.House.Kind.ROW;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudokututor.core.grid.Cell;
import sudokututor.core.technique.FactCheck;
import sudokututor.core.technique.SentenceOnBoard;

class RareFactsTest {
  @Test
  void allThatIsSaidIsTrue() {
    new FactCheck()
        .maySay(
            "exocet.base-size",
            it -> it.candidates("base").size() < 3 || it.candidates("base").size() > 4)
        .says(
            "exocet.leak",
            it ->
                it.fits("cell")
                    && it.candidates("base").contains(it.digit())
                    && !it.sees("cell", "base"))
        .says(
            "exocet.leak.filled", it -> it.board().digitsIn(it.cells("cell")).contains(it.digit()))
        .says(
            "exocet.own-digit",
            it -> it.candidates("base").contains(it.digit()) && it.targetsOwnCell())
        .says(
            "fireworks.stray",
            it ->
                it.fits("strays")
                    && it.places("row", "column")
                        .minus(it.cells("box", "cells"))
                        .equals(it.cells("strays")))
        .says("fireworks.wing-in-box", it -> it.within("cell", "box"))
        .says("fireworks.own-digit", it -> it.targetsOwnDigit() && it.targetsOwnCell())
        .says("sk-loop.loose", it -> it.candidates("pair").containsAll(it.digits("digits")))
        .says("sk-loop.own-cell", SentenceOnBoard::targetsOwnCell)
        .says(
            "sk-loop.other-digit",
            it -> it.within("cell", "house") && !it.digits("digits").contains(it.digit()))
        .says("sk-loop.outside", it -> !it.targetsOwnCell())
        .says(
            "tridagon.guardians",
            it ->
                it.picked()
                    .filter(cell -> !it.digits("digits").containsAll(it.board().candidates(cell)))
                    .equals(it.cells("guarded")))
        .says("tridagon.arrive.rows", it -> it.spread(it.cells("box", "from"), ROW) == 3)
        .says("tridagon.arrive.columns", it -> it.spread(it.cells("box", "from"), COLUMN) == 3)
        .says("tridagon.across.same", it -> !turns(it) && runsRightwards(it))
        .says("tridagon.down.same", it -> !turns(it))
        .says("tridagon.across.reversed", it -> turns(it) && runsRightwards(it))
        .says("tridagon.down.reversed", it -> turns(it))
        .says("tridagon.only-one-cell", it -> it.cells("guarded").size() == 1)
        .says(
            "exocet.shape",
            "exocet.uncovered",
            "fireworks.shape",
            "sk-loop.shape",
            "sk-loop.miscount",
            "tridagon.shape",
            "rare.other-digits")
        .examine(5, "fireworks", "sk-loop", "exocet", "tridagon");
  }

  private static boolean runsRightwards(SentenceOnBoard said) {
    List<Integer> columns =
        said.items("cells").stream().map(it -> Cell.named(it).column()).toList();
    return columns.equals(columns.stream().sorted().toList());
  }

  /** Whether the new order is no rotation of the old one. */
  private static boolean turns(SentenceOnBoard said) {
    return !said.items("was").get(0).repeat(2).contains(said.items("now").get(0));
  }
}
