package sudokututor.core.technique.facts;

import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.grid.House.Kind.COLUMN;
import static sudokututor.core.grid.House.Kind.ROW;

import java.util.List;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Elimination;
import sudokututor.core.technique.Definition;

/** The sentences of the techniques that assume one solution. */
final class UniquenessClaims extends Claims {
  UniquenessClaims() {
    shapes();
    waysOut();
    whatIsShown();
    wrongShapes();
    hiddenAndAvoidableRectangles();
    bugs();
  }

  private void shapes() {
    for (String name : List.of("unique-rectangle", "hidden-rectangle")) {
      claim(
          name + ".where",
          it ->
              it.cells("bare").and(it.cells("house")).stream()
                  .anyMatch(cell -> it.board().candidates(cell).equals(it.digits("digits"))));
      claim(name + ".pattern", it -> isRectangle(it, it.cells("cells"), 2) && listsExits(it));
    }
    for (String name :
        List.of("unique-rectangle", "hidden-rectangle", "unique-loop", "extended-rectangle")) {
      claim(name + ".digits", it -> it.meetsPattern("house") && listsExits(it));
    }
    for (String name : List.of("unique-rectangle", "hidden-rectangle", "avoidable-rectangle")) {
      claim(name + ".swap", it -> it.cells("cells").size() == 4 && isLoop(it));
    }
    claim("unique-loop.where", it -> it.meetsPattern("house"));
    claim("unique-loop.pattern", it -> isLoop(it) && listsExits(it));
    claim("unique-loop.swap", UniquenessClaims::isLoop);
    claim("extended-rectangle.where", it -> it.meetsPattern("house"));
    claim("extended-rectangle.pattern", it -> isThreeFacingThree(it) && listsExits(it));
    claim(
        "extended-rectangle.swap", it -> isThreeFacingThree(it) && it.digits("digits").size() == 3);
    claim(
        "trap.danger",
        it ->
            (isLoop(it) || isThreeFacingThree(it))
                && !it.board().givens().intersects(it.cells("cells")));
  }

  private void waysOut() {
    claim("unique-rectangle.type", it -> it.count("type") == type(it.part("reason")));
    claim("trap.only-exit", UniquenessClaims::hasOneExit);
    claim("trap.shared-extra", UniquenessClaims::hasOneExtra);
    claim("trap.extra-set", it -> listsExits(it) && it.cells("exits").size() == 2);
    claim("trap.extra-set.partners", it -> completesSet(it) && it.counts("size", "set"));
    claim("trap.locked", UniquenessClaims::isLocked);
    claim("trap.crossed", UniquenessClaims::isCrossed);
    claim(
        "trap.crossed.suppose",
        it -> isCrossed(it) && it.digits("digit", "other").equals(it.digits("digits")));
  }

  private void whatIsShown() {
    claim("trap.only-exit.shown", UniquenessClaims::hasOneExit);
    claim(
        "trap.shared-extra.shown",
        it -> hasOneExtra(it) && it.removesOnly(it.digits("extras"), it.seeing(it.cells("exits"))));
    claim(
        "trap.extra-set.shown",
        it -> completesSet(it) && it.removesOnly(it.digits("set"), it.cells("houses")));
    claim(
        "trap.locked.shown",
        it -> isLocked(it) && it.removesOnly(it.digits("others"), it.cells("exits")));
    claim(
        "trap.crossed.shown",
        it -> isCrossed(it) && it.removesOnly(it.digits("digit"), it.cells("exits")));
    claim("trap.places-nothing", SentenceOnBoard::refusesPlacement);
    claim("trap.leaves", SentenceOnBoard::keepsCandidate);
  }

  private void wrongShapes() {
    claim("trap.too-many", it -> it.picked().size() > it.count("most"));
    claim(
        "trap.not-rectangle",
        it ->
            it.isPicked("cells")
                && (it.spread(it.picked(), ROW) > 2 || it.spread(it.picked(), COLUMN) > 2));
    claim("trap.four-boxes", it -> it.spread(it.cells("cells"), BOX) == 4);
    claim("trap.one-box", it -> it.isPicked("cells") && it.spread(it.picked(), BOX) == 1);
    claim(
        "trap.no-bare",
        it ->
            Definition.subsets(it.picked().toList(), it.count("size") - 1).stream()
                .noneMatch(
                    some -> it.board().candidates(CellSet.of(some)).size() == it.count("size")));
    claim("trap.lacking", it -> it.amongPicked("lacking") && it.lack("lacking", "digits"));
    claim(
        "trap.many-exits",
        it -> it.cells("exits").size() > 1 && listsExits(it) && it.pickedIsNoInstance());
    claim(
        "unique-loop.not-two",
        it ->
            it.cells("house").and(it.picked()).equals(it.cells("cells"))
                && it.cells("cells").size() != 2);
    claim("extended-rectangle.shape", it -> it.isPicked("cells") && !isThreeFacingThree(it));
  }

  private void hiddenAndAvoidableRectangles() {
    claim(
        "hidden-rectangle.lines",
        it -> isOppositeCorner(it) && it.cells("cells").containsAll(it.places("lines")));
    claim("hidden-rectangle.suppose", UniquenessClaims::cornerClosesTrap);
    claim("hidden-rectangle.shown", UniquenessClaims::cornerClosesTrap);
    claim(
        "hidden-rectangle.leak",
        it ->
            isOppositeCorner(it)
                && it.straysAre("leaks", "lines", "cells")
                && it.digits("digits").stream()
                    .allMatch(
                        digit ->
                            it.board()
                                    .places(digit)
                                    .and(it.cells("lines"))
                                    .minus(it.cells("cells"))
                                    .size()
                                >= it.cells("leaks").size()));
    claim(
        "avoidable-rectangle.where",
        it -> areSolved(it) && it.cells("house").intersects(it.cells("bare")));
    claim("avoidable-rectangle.digits", it -> areSolved(it) && it.meetsPattern("house"));
    claim(
        "avoidable-rectangle.pattern",
        it -> isRectangle(it, it.cells("cells"), 2) && areSolved(it) && listsExits(it));
    claim(
        "avoidable-rectangle.given",
        it -> it.amongPicked("cells") && it.board().givens().containsAll(it.cells("cells")));
    claim("avoidable-rectangle.not-two-digits", it -> it.isPicked("cells") && !hasSolvedSide(it));
    claim(
        "avoidable-rectangle.extras",
        it -> it.cells("exits").size() == 2 && listsExits(it) && it.digits("extras").size() > 1);
  }

  private void bugs() {
    claim("bug.where", it -> oddCells(it).equals(it.cells("cell")) && it.within("cell", "house"));
    claim("bug.digits", it -> it.haveJust("cell", "digits") && it.within("cell", "house"));
    claim(
        "bug.pattern",
        it ->
            oddCells(it).equals(it.cells("cell"))
                && it.haveJust("cell", "digits")
                && it.digits("digits").size() == 3);
    for (String part : List.of("without", "danger", "shown")) {
      claim(
          "bug." + part,
          it -> it.places("house").size() == 3 && isSpare(it, it.cell("cell"), it.digit()));
    }
    claim(
        "bug.several",
        it -> it.cells("cells").size() == 2 && oddCells(it).containsAll(it.cells("cells")));
    claim(
        "bug.other-cell",
        it -> it.amongPicked("cells") && !oddCells(it).intersects(it.cells("cells")));
    claim(
        "bug.other-digit",
        it ->
            oddCells(it).equals(it.cells("cells"))
                && it.digits("digits").stream()
                    .noneMatch(digit -> isSpare(it, it.cell("cells"), digit)));
    claim("bug.uneven", it -> it.placesAre("house", "places") && it.cells("places").size() != 2);
    claim(
        "bug.no-spare",
        it ->
            it.isPicked("cells")
                && it.candidates("cells").stream()
                    .noneMatch(digit -> isSpare(it, it.cell("cells"), digit)));
  }

  private static boolean isRectangle(SentenceOnBoard said, CellSet cells, int boxes) {
    return cells.size() == 4
        && said.spread(cells, ROW) == 2
        && said.spread(cells, COLUMN) == 2
        && said.spread(cells, BOX) == boxes;
  }

  /** Every house that the cells touch has two of them. */
  private static boolean isLoop(SentenceOnBoard said) {
    return said.digits("digits").size() == 2
        && said.geometry().houses().stream()
            .map(house -> house.cells().countIn(said.cells("cells")))
            .allMatch(count -> count == 0 || count == 2);
  }

  private static boolean isThreeFacingThree(SentenceOnBoard said) {
    CellSet cells = said.cells("cells");
    return cells.size() == 6
        && said.spread(cells, ROW) * said.spread(cells, COLUMN) == 6
        && said.spread(cells, ROW) % 6 > 1
        && said.geometry().houses(BOX).stream()
            .map(box -> box.cells().countIn(cells))
            .filter(count -> count > 0)
            .distinct()
            .toList()
            .equals(List.of(6 / said.spread(cells, BOX)))
        && (said.spread(cells, BOX) == 2 || said.spread(cells, BOX) == 3);
  }

  /** The exits are just the cells with extras, and the extras are just theirs. */
  private static boolean listsExits(SentenceOnBoard said) {
    DigitSet extras = said.candidates("cells").minus(said.digits("digits"));
    return said.amongPicked("cells")
        && extras.equals(said.digits("extras"))
        && said.places(extras, said.cells("cells")).equals(said.cells("exits"))
        && said.cells("cells").minus(said.cells("exits")).equals(said.cells("bare"));
  }

  private static boolean hasOneExit(SentenceOnBoard said) {
    return listsExits(said) && said.cells("exits").size() == 1;
  }

  private static boolean hasOneExtra(SentenceOnBoard said) {
    return listsExits(said) && said.digits("extras").size() == 1;
  }

  private static int type(SentenceOnBoard reason) {
    return switch (reason.key()) {
      case "trap.only-exit" -> 1;
      case "trap.shared-extra" -> reason.housesHolding(reason.cells("exits")) > 0 ? 2 : 5;
      case "trap.extra-set.partners" -> 3;
      case "trap.locked" -> 4;
      case "trap.crossed.suppose" -> 6;
      default -> 0;
    };
  }

  private static boolean completesSet(SentenceOnBoard said) {
    return listsExits(said)
        && said.inEach("exits", "houses")
        && said.inEach("partners", "houses")
        && said.candidates("partners").or(said.digits("extras")).equals(said.digits("set"))
        && said.cells("partners").size() + 1 == said.digits("set").size();
  }

  private static boolean isLocked(SentenceOnBoard said) {
    return listsExits(said)
        && said.cells("exits").size() == 2
        && said.within("exits", "house")
        && !said.places("house").isEmpty()
        && said.cells("exits").containsAll(said.places("house"))
        && said.digits("digit", "others").equals(said.digits("digits"));
  }

  private static boolean isCrossed(SentenceOnBoard said) {
    return listsExits(said)
        && said.houses("lines").size() == 2
        && said.within("cells", "lines")
        && said.cells("cells").containsAll(said.places("lines"))
        && said.cells("exits").size() == 2
        && said.housesHolding(said.cells("exits")) == 0;
  }

  private static boolean isOppositeCorner(SentenceOnBoard said) {
    return said.amongPicked("corner", "opposite")
        && said.blind("corner", "opposite")
        && said.houses("lines").size() == 2
        && said.inEach("corner", "lines");
  }

  private static boolean cornerClosesTrap(SentenceOnBoard said) {
    return isOppositeCorner(said)
        && said.digits("digits").containsAll(said.candidates("opposite"))
        && said.digits("digit", "other").equals(said.digits("digits"))
        && said.cells("corner", "sides").containsAll(said.places("lines"))
        && said.sees("opposite", "sides");
  }

  private static boolean areSolved(SentenceOnBoard said) {
    return said.board().filledCells().minus(said.board().givens()).containsAll(said.cells("bare"))
        && said.board().digitsIn(said.cells("bare")).equals(said.digits("digits"));
  }

  private static boolean hasSolvedSide(SentenceOnBoard said) {
    CellSet solved = said.picked().and(said.board().filledCells());
    return said.picked().size() == 4
        && said.board().digitsIn(solved).size() == 2
        && (solved.size() == 3 || (solved.size() == 2 && said.housesHolding(solved) > 0));
  }

  private static CellSet oddCells(SentenceOnBoard said) {
    return said.board().emptyCells().filter(cell -> said.board().candidates(cell).size() != 2);
  }

  /** Whether everything comes in twos without this candidate. */
  private static boolean isSpare(SentenceOnBoard said, Cell cell, int digit) {
    Board without = said.board().apply(new Elimination(cell, digit));
    return without.emptyCells().stream().allMatch(it -> without.candidates(it).size() == 2)
        && said.geometry().houses().stream()
            .allMatch(
                house ->
                    without.candidates(house.cells()).stream()
                        .allMatch(it -> without.places(it, house).size() == 2));
  }
}
