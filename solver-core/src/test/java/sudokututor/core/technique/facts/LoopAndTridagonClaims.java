package sudokututor.core.technique.facts;

import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.grid.House.Kind.COLUMN;
import static sudokututor.core.grid.House.Kind.ROW;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.House;

/** The sentences of the SK loop and of the tridagon. */
final class LoopAndTridagonClaims extends Claims {
  LoopAndTridagonClaims() {
    loops();
    wrongLoops();
    tridagons();
    readingOrders();
    wrongTridagons();
  }

  private void loops() {
    clauses("sk-loop.cleared");
    claim(
        "sk-loop.where",
        it ->
            it.board().filledCells().containsAll(it.cells("corners"))
                && loopOf(it, it.cells("corners")).equals(it.picked()));
    claim("sk-loop.digits", it -> it.amongPicked("pair") && it.haveJust("pair", "digits"));
    claim(
        "sk-loop.pattern",
        it ->
            loopOf(it, it.cells("corners")).equals(it.picked())
                && it.picked().size() == it.count("size"));
    claim(
        "sk-loop.link.first",
        it ->
            it.haveJust("from", "all")
                && isLink(it)
                && it.digits("all").containsAll(it.digits("digits")));
    claim("sk-loop.link.next", it -> isLink(it) && takesTheRest(it));
    claim(
        "sk-loop.link.last",
        it ->
            isLink(it)
                && takesTheRest(it)
                && links(it).get(0).cells("from").equals(it.cells("to"))
                && it.digits("digits")
                    .or(links(it).get(0).digits("digits"))
                    .equals(it.candidates("to")));
    claim(
        "sk-loop.count",
        it ->
            addsUp(it)
                && it.word("sum")
                    .equals(
                        links(it).stream()
                            .map(link -> "" + link.digits("digits").size())
                            .collect(Collectors.joining("+"))));
    claim("sk-loop.no-spare", LoopAndTridagonClaims::addsUp);
    claim(
        "sk-loop.result",
        it ->
            it.parts("parts").stream().allMatch(part -> isClearedByALink(it, part))
                && it.about().stream()
                    .allMatch(
                        gone ->
                            it.parts("parts").stream()
                                .anyMatch(
                                    part ->
                                        part.cells("house").contains(gone.cell())
                                            && part.digits("digits").contains(gone.digit()))));
  }

  private void wrongLoops() {
    claim(
        "sk-loop.outside",
        it ->
            it.objectsTo("digit")
                && it.geometry().housesHolding(it.cells("cell")).stream()
                    .noneMatch(house -> house.cells().intersects(it.cells("corners"))));
    claim("sk-loop.own-cell", it -> it.objectsTo("digit") && it.amongPicked("cell"));
    claim(
        "sk-loop.other-digit",
        it ->
            it.objectsTo("digit")
                && it.within("cell", "house")
                && !it.digits("digits").contains(it.digit()));
    claim("sk-loop.shape", it -> !hasLoopShape(it));
    claim(
        "sk-loop.loose",
        it ->
            it.candidates("pair").containsAll(it.digits("digits"))
                && hasLoopShape(it)
                && it.places(it.digits("digits"), it.seeing(it.cells("pair")).and(it.picked()))
                    .isEmpty());
    claim(
        "sk-loop.miscount",
        it ->
            hasLoopShape(it) && it.picked().size() <= it.count("size") && it.cellsAreNoInstance());
  }

  private void tridagons() {
    claim(
        "tridagon.where", it -> hasTridagonShape(it) && it.cells("boxes").containsAll(it.picked()));
    claim("tridagon.digits", LoopAndTridagonClaims::listsGuardians);
    claim(
        "tridagon.pattern",
        it ->
            it.isPicked("cells")
                && hasTridagonShape(it)
                && it.within("cells", "boxes")
                && listsGuardians(it));
    claim("tridagon.suppose", LoopAndTridagonClaims::listsGuardians);
    claim(
        "tridagon.clash",
        it ->
            hasTridagonShape(it)
                && stepsRightwards(it) % 2 == 1
                && !readsForwards(it)
                && it.sentenceWith("from").houses("from").equals(it.houses("box")));
    claim("tridagon.one-cell", it -> listsGuardians(it) && it.cells("guarded").size() == 1);
    claim("tridagon.two-cells", LoopAndTridagonClaims::hasTwoGuardians);
    claim(
        "tridagon.only-one-cell",
        it -> it.objectsTo("digit") && listsGuardians(it) && it.cells("guarded").size() == 1);
    claim("tridagon.only-two-cells", it -> it.objectsTo("digit") && hasTwoGuardians(it));
  }

  private void readingOrders() {
    assertNothing("tridagon.both");
    clauses("tridagon.forwards", "tridagon.backwards");
    claim(
        "tridagon.orders",
        it ->
            it.amongPicked("cells")
                && runs(it, Cell::row)
                && it.digits("a", "b", "c").equals(it.digits("digits")));
    claim(
        "tridagon.start",
        it ->
            it.meetsPattern("box")
                && it.houses("box").equals(it.sentenceWith("from").houses("from")));
    claim("tridagon.arrive.first", it -> arrives(it, ROW));
    claim("tridagon.arrive.rows", it -> arrives(it, ROW));
    claim("tridagon.arrive.columns", it -> arrives(it, COLUMN));
    claim("tridagon.across.same", it -> rereads(it, Cell::column, false));
    claim("tridagon.across.reversed", it -> rereads(it, Cell::column, true));
    claim("tridagon.down.same", it -> rereads(it, Cell::row, false));
    claim("tridagon.down.reversed", it -> rereads(it, Cell::row, true));
  }

  private void wrongTridagons() {
    claim("tridagon.shape", it -> !hasTridagonShape(it));
    claim("tridagon.all-alike", it -> hasTridagonShape(it) && stepsRightwards(it) % 4 == 0);
    claim("tridagon.two-and-two", it -> hasTridagonShape(it) && stepsRightwards(it) == 2);
    claim(
        "tridagon.guardians",
        it ->
            hasTridagonShape(it)
                && guarded(it).equals(it.cells("guarded"))
                && guarded(it).size() > 1);
  }

  /** The empty cells in line with each of four corners, inside its box. */
  private static CellSet loopOf(SentenceOnBoard said, CellSet corners) {
    boolean rectangle =
        said.spread(corners, ROW) == 2
            && said.spread(corners, COLUMN) == 2
            && said.spread(corners, BOX) == 4;
    return (rectangle ? said.board().emptyCells() : CellSet.EMPTY)
        .filter(
            cell ->
                corners.stream()
                    .anyMatch(corner -> said.housesHolding(CellSet.of(cell, corner)) == 2));
  }

  private static boolean hasLoopShape(SentenceOnBoard said) {
    CellSet filled = said.board().filledCells();
    CellSet near =
        filled.filter(
            corner ->
                said.picked().stream()
                    .anyMatch(cell -> said.housesHolding(CellSet.of(cell, corner)) == 2));
    for (Cell one : near) {
      for (Cell other : near) {
        CellSet corners =
            CellSet.of(
                one, other, Cell.at(one.row(), other.column()), Cell.at(other.row(), one.column()));
        if (filled.containsAll(corners) && loopOf(said, corners).containsAll(said.picked())) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<SentenceOnBoard> links(SentenceOnBoard said) {
    return said.text().stream()
        .map(beat -> said.saying(beat.message()))
        .filter(it -> it.key().startsWith("sk-loop.link."))
        .toList();
  }

  private static boolean isLink(SentenceOnBoard said) {
    return said.amongPicked("from", "to")
        && said.within("from", "house")
        && said.within("to", "house")
        && said.candidates("to").containsAll(said.digits("digits"));
  }

  private static boolean takesTheRest(SentenceOnBoard said) {
    SentenceOnBoard before =
        links(said).stream()
            .filter(it -> it.cells("to").equals(said.cells("from")))
            .findFirst()
            .orElseThrow();
    return said.candidates("from").minus(before.digits("digits")).equals(said.digits("digits"));
  }

  private static boolean addsUp(SentenceOnBoard said) {
    return links(said).size() == 8
        && said.count("size") == said.picked().size()
        && links(said).stream().mapToInt(link -> link.digits("digits").size()).sum()
            == said.count("size");
  }

  private static boolean isClearedByALink(SentenceOnBoard said, SentenceOnBoard part) {
    return links(said).stream()
        .anyMatch(
            link ->
                link.houses("house").equals(part.houses("house"))
                    && link.digits("digits").containsAll(part.digits("digits")));
  }

  private static Stream<CellSet> triples(SentenceOnBoard said) {
    return said.geometry().houses(BOX).stream()
        .map(box -> box.cells().and(said.picked()))
        .filter(cells -> !cells.isEmpty());
  }

  private static boolean hasTridagonShape(SentenceOnBoard said) {
    CellSet cells = said.picked();
    return cells.size() == 12
        && said.spread(cells, ROW) == 6
        && said.spread(cells, COLUMN) == 6
        && triples(said)
            .allMatch(
                it -> it.size() == 3 && said.spread(it, ROW) == 3 && said.spread(it, COLUMN) == 3);
  }

  private static long stepsRightwards(SentenceOnBoard said) {
    return triples(said)
        .map(CellSet::toList)
        .filter(it -> Math.floorMod(it.get(1).column() - it.get(0).column(), 3) == 1)
        .count();
  }

  private static CellSet guarded(SentenceOnBoard said) {
    return said.places(said.geometry().digits().minus(said.digits("digits")), said.picked());
  }

  private static boolean listsGuardians(SentenceOnBoard said) {
    return said.digits("digits").size() == 3
        && guarded(said).equals(said.cells("guarded"))
        && said.candidates("guarded").minus(said.digits("digits")).equals(said.digits("guardians"));
  }

  private static boolean hasTwoGuardians(SentenceOnBoard said) {
    return listsGuardians(said)
        && said.cells("guarded").size() == 2
        && said.digits("guardians").size() == 1;
  }

  /** What the last sentence before this one said of the order. The walk starts forwards. */
  private static boolean readsForwards(SentenceOnBoard said) {
    return said.argument()
        .takeWhile(it -> !it.message().equals(said.message()))
        .filter(it -> it.has("order"))
        .map(LoopAndTridagonClaims::saysForwards)
        .reduce(true, (earlier, later) -> later);
  }

  private static boolean saysForwards(SentenceOnBoard said) {
    return said.part("order").key().equals("tridagon.forwards");
  }

  private static boolean arrives(SentenceOnBoard said, House.Kind shared) {
    return said.meetsPattern("box")
        && said.spread(said.cells("box", "from"), shared) == 3
        && saysForwards(said) == readsForwards(said);
  }

  private static boolean runs(SentenceOnBoard said, ToIntFunction<Cell> along) {
    return said.path("cells")
        .equals(said.path("cells").stream().sorted(Comparator.comparingInt(along)).toList());
  }

  /** The digits go into the cells in the old direction, and are read out in the new one. */
  private static boolean rereads(SentenceOnBoard said, ToIntFunction<Cell> along, boolean turns) {
    List<Cell> cells = said.path("cells");
    ToIntFunction<Cell> before = cell -> cell.row() + cell.column() - along.applyAsInt(cell);
    String was = said.word("was");
    String now =
        cells.stream()
            .map(cell -> "" + was.charAt((before.applyAsInt(cell) - 1) % 3))
            .collect(Collectors.joining());
    return said.picked().and(said.cells("box")).equals(said.cells("cells"))
        && runs(said, along)
        && now.equals(said.word("now"))
        && turns != was.repeat(2).contains(now)
        && turns == (saysForwards(said) != readsForwards(said));
  }
}
