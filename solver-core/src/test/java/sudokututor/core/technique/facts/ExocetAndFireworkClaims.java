package sudokututor.core.technique.facts;

import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.grid.House.Kind.COLUMN;
import static sudokututor.core.grid.House.Kind.ROW;
import static sudokututor.core.technique.Definition.subsets;

import java.util.List;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.House;

/** The sentences of the Exocet and of fireworks. */
final class ExocetAndFireworkClaims extends Claims {
  ExocetAndFireworkClaims() {
    exocets();
    wrongExocets();
    fireworks();
    wrongFireworks();
  }

  private void exocets() {
    clauses("exocet.line");
    for (String part : List.of("where", "digits", "pattern")) {
      claim(
          "exocet." + part,
          it ->
              hasBase(it)
                  && it.isPicked("base", "targets")
                  && it.within("targets", "band")
                  && it.within("box", "band"));
    }
    claim(
        "exocet.cross",
        it ->
            it.houses("cross").size() == 3
                && it.within("targets", "cross")
                && it.cells("cross").intersects(it.cells("box"))
                && !it.cells("cross").intersects(it.cells("base")));
    claim("exocet.cover.first", ExocetAndFireworkClaims::isCovered);
    claim("exocet.cover.next", ExocetAndFireworkClaims::isCovered);
    claim("exocet.cover.none", it -> outside(it, it.digit()).isEmpty());
    claim(
        "exocet.seen",
        it ->
            hasBase(it)
                && it.within("base", "line")
                && inChute(it).countIn(it.cells("line", "box")) == 5
                && it.digits("digits").stream().allMatch(digit -> twoLinesCover(it, digit)));
    claim(
        "exocet.companions",
        it ->
            inChute(it).minus(it.cells("line", "box")).equals(it.cells("targets", "companions"))
                && WingShapes.present(it.board(), it.cells("companions"))
                    .and(it.digits("digits"))
                    .isEmpty());
    claim(
        "exocet.repeat",
        it ->
            it.cells("base").size() == 2
                && it.cells("targets").size() == 2
                && it.within("base", "line"));
    claim(
        "exocet.no-target",
        it -> it.lack("targets", "lost") && it.digits("digits").containsAll(it.digits("lost")));
  }

  private void wrongExocets() {
    claim(
        "exocet.own-digit",
        it ->
            it.objectsTo("digit")
                && it.candidates("base").contains(it.digit())
                && it.amongPicked("cell"));
    claim("exocet.elsewhere", it -> it.objectsTo("digit") && it.isPicked("base", "targets"));
    claim("exocet.shape", it -> !hasExocetShape(it));
    claim(
        "exocet.base-size",
        it ->
            it.haveJust("base", "digits")
                && (it.digits("digits").size() < 3 || it.digits("digits").size() > 4));
    claim("exocet.leak", it -> it.fits("cell") && isLeak(it));
    claim("exocet.leak.filled", it -> it.isWrittenIn("cell") && isLeak(it));
    claim(
        "exocet.uncovered",
        it -> it.candidates("base").contains(it.digit()) && !twoLinesCover(it, it.digit()));
  }

  private void fireworks() {
    for (String part : List.of("where", "digits", "pattern")) {
      claim("fireworks.triple." + part, it -> isFirework(it) && it.digits("digits").size() == 3);
      claim("fireworks.quadruple." + part, ExocetAndFireworkClaims::isQuadruple);
    }
    claim("fireworks.one-digit", it -> isFirework(it) && it.digits("digits").contains(it.digit()));
    claim(
        "fireworks.triple.count",
        it ->
            isFirework(it)
                && it.digits("digit", "rest").equals(it.digits("digits"))
                && it.digits("digits").size() == 3);
    claim(
        "fireworks.quadruple.count",
        it -> isQuadruple(it) && it.digits("digit", "rest").equals(it.digits("digits")));
    claim("fireworks.quadruple.full", ExocetAndFireworkClaims::isQuadruple);
    claim(
        "fireworks.box", it -> isFirework(it) && it.cited().digits().size() == it.picked().size());
  }

  private void wrongFireworks() {
    claim(
        "fireworks.own-digit",
        it ->
            it.keepsCandidate()
                && it.within("cell", "all")
                && it.digits("digits", "otherDigits").contains(it.digit()));
    claim(
        "fireworks.elsewhere",
        it -> it.keepsCandidate() && it.isPicked("all") && !it.within("cell", "all"));
    claim(
        "fireworks.shape",
        it ->
            it.picked().size() > 4
                || it.spread(it.picked(), ROW) != 2
                || it.spread(it.picked(), COLUMN) != 2);
    claim(
        "fireworks.wing-in-box",
        it ->
            it.amongPicked("cell", "centre")
                && it.within("cell", "box")
                && it.within("centre", "box"));
    claim(
        "fireworks.stray",
        it ->
            it.fits("strays")
                && it.places("row", "column")
                    .minus(it.cells("box", "cells"))
                    .equals(it.cells("strays")));
    claim(
        "fireworks.too-few",
        it ->
            it.haveJust("centre", "digits")
                && it.digits("digits").size() < 3
                && it.pickedIsNoInstance());
    claim("fireworks.no-pairs", it -> it.picked().size() == 4 && it.pickedIsNoInstance());
  }

  private static boolean hasBase(SentenceOnBoard said) {
    int digits = said.digits("digits").size();
    return said.cells("base").size() == 2
        && said.within("base", "box")
        && said.haveJust("base", "digits")
        && (digits == 3 || digits == 4);
  }

  private static CellSet inChute(SentenceOnBoard said) {
    return said.cells("cross").and(said.cells("band"));
  }

  /** Where the digit is, or can be, on the cross-lines outside the chute. */
  private static CellSet outside(SentenceOnBoard said, int digit) {
    return said.board()
        .places(digit)
        .or(said.board().cellsHolding(digit))
        .and(said.cells("cross"))
        .minus(said.cells("band"));
  }

  private static boolean isCovered(SentenceOnBoard said) {
    CellSet cover =
        said.parts("cover").stream()
            .map(line -> line.cells("line"))
            .reduce(CellSet.EMPTY, CellSet::or);
    return outside(said, said.digit()).equals(said.cells("places"))
        && cover.containsAll(said.cells("places"))
        && said.parts("cover").size() == said.count("supply")
        && said.count("supply") < 3;
  }

  private static boolean twoLinesCover(SentenceOnBoard said, int digit) {
    List<House> lines = said.geometry().houses().stream().filter(it -> it.kind() != BOX).toList();
    CellSet places = outside(said, digit);
    return subsets(lines, 2).stream().anyMatch(two -> House.cellsOf(two).containsAll(places));
  }

  private static boolean isLeak(SentenceOnBoard said) {
    return said.candidates("base").contains(said.digit())
        && inChute(said).minus(said.cells("targets")).contains(said.cell("cell"))
        && said.blind("cell", "base");
  }

  private static boolean hasExocetShape(SentenceOnBoard said) {
    CellSet cells = said.picked();
    return cells.size() == 4
        && said.spread(cells, BOX) == 3
        && subsets(cells.toList(), 2).stream()
            .map(CellSet::of)
            .filter(base -> said.housesHolding(base) == 2)
            .anyMatch(
                base -> {
                  boolean across = said.spread(base, ROW) == 1;
                  return !said.seeing(base).intersects(cells)
                      && cells.stream()
                              .map(it -> ((across ? it.row() : it.column()) - 1) / 3)
                              .distinct()
                              .count()
                          == 1;
                });
  }

  private static boolean isFirework(SentenceOnBoard said) {
    return keepsToWings(said, "digits", "centre", "box", "row", "column")
        && said.within("rowWing", "row")
        && said.within("columnWing", "column")
        && said.cells("cells").equals(said.cells("centre", "rowWing", "columnWing"));
  }

  private static boolean isQuadruple(SentenceOnBoard said) {
    return isFirework(said)
        && keepsToWings(said, "otherDigits", "otherCentre", "otherBox", "otherRow", "otherColumn")
        && said.digits("digits").size() == 2
        && said.digits("digits", "otherDigits").size() == 4
        && said.cells("cells", "otherCells").size() == 4;
  }

  private static boolean keepsToWings(
      SentenceOnBoard said, String digits, String centre, String box, String row, String column) {
    return said.cells(row).and(said.cells(column)).equals(said.cells(centre))
        && said.within(centre, box)
        && said.candidates(row).and(said.candidates(column)).containsAll(said.digits(digits))
        && said.cells("rowWing", "columnWing")
            .containsAll(
                said.places(said.digits(digits), said.cells(row, column).minus(said.cells(box))));
  }
}
