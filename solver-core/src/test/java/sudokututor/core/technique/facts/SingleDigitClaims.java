package sudokututor.core.technique.facts;

import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.grid.House.Kind.COLUMN;
import static sudokututor.core.grid.House.Kind.ROW;

import java.util.List;
import java.util.stream.Stream;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.House;

/** The sentences of the patterns that join two strong links of one digit. */
final class SingleDigitClaims extends Claims {
  SingleDigitClaims() {
    twoLinks();
    emptyRectangles();
  }

  private void twoLinks() {
    for (String name : List.of("skyscraper", "two-string-kite", "turbot-fish")) {
      claim(name + ".where", SingleDigitClaims::areJoinedLinks);
    }
    for (String part : List.of(".digits", ".pattern")) {
      claim("skyscraper" + part, it -> areJoinedLinks(it) && !it.isKind("joint", BOX));
      claim("two-string-kite" + part, it -> areJoinedLinks(it) && it.isKind("joint", BOX));
      claim("turbot-fish" + part, SingleDigitClaims::areJoinedLinks);
    }
    claim("skyscraper.apart", it -> areApart(it, ROW, COLUMN));
    claim("two-string-kite.apart", it -> areApart(it, BOX));
    claim("turbot-fish.apart", it -> areApart(it, ROW, COLUMN, BOX));
    claim(
        "two-links.rectangle",
        it ->
            it.picked().size() == 4
                && it.spread(it.picked(), ROW) == 2
                && it.spread(it.picked(), COLUMN) == 2);
  }

  private void emptyRectangles() {
    claim("empty-rectangle.where", it -> hasCross(it, "second") && it.meetsPattern("first"));
    claim(
        "empty-rectangle.digits",
        it -> hasCross(it, "second") && it.places("first").intersects(it.cells("joint")));
    claim(
        "empty-rectangle.pattern",
        it ->
            it.placesAre("second", "group")
                && hasCross(it, "second")
                && it.placesAre("first", "near", "start")
                && it.within("near", "joint")
                && isArm(it));
    claim(
        "empty-rectangle.one-line",
        it -> it.placesAre("box", "group") && it.housesHolding(it.cells("group")) > 1);
    claim("empty-rectangle.no-cross", it -> it.placesAre("box", "group") && !hasCross(it, "box"));
    claim(
        "empty-rectangle.left-out",
        it -> it.fits("extra") && it.places("box").minus(it.picked()).equals(it.cells("extra")));
    claim(
        "empty-rectangle.apart",
        it ->
            hasCross(it, "box")
                && it.cells("ends").size() == 2
                && it.instancesHoldingPicked().noneMatch(whole -> whole.cells().equals(it.picked()))
                && it.geometry().housesHolding(it.cells("ends")).stream()
                    .anyMatch(
                        house -> it.board().places(it.digit(), house).equals(it.cells("ends"))));
  }

  private static boolean areJoinedLinks(SentenceOnBoard said) {
    return said.placesAre("first", "near", "start")
        && said.placesAre("second", "next", "end")
        && said.within("near", "joint")
        && said.within("next", "joint")
        && said.sees("near", "next");
  }

  private static boolean areApart(SentenceOnBoard said, House.Kind... kinds) {
    CellSet second = said.picked().and(said.cells("second"));
    return said.meetsPattern("first")
        && said.meetsPattern("second")
        && said.picked().and(said.cells("first")).stream()
            .noneMatch(
                cell ->
                    Stream.of(kinds)
                        .anyMatch(
                            kind ->
                                said.geometry()
                                    .houseOf(kind, cell)
                                    .cells()
                                    .intersects(second.without(cell))));
  }

  private static boolean hasCross(SentenceOnBoard said, String box) {
    List<Cell> places = said.places(box).toList();
    return said.isKind(box, BOX)
        && said.cells(box).stream()
            .anyMatch(
                hub ->
                    places.stream()
                        .allMatch(
                            cell -> cell.row() == hub.row() || cell.column() == hub.column()));
  }

  /** Without the joint, what is left of the group lies in one line across it. */
  private static boolean isArm(SentenceOnBoard said) {
    CellSet rest = said.cells("group").minus(said.cells("joint"));
    return said.spread(rest, said.isKind("joint", ROW) ? COLUMN : ROW) == 1;
  }
}
