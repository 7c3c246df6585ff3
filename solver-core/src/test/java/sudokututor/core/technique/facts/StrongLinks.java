package sudokututor.core.technique.facts;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;

/** The strong links of a board between single candidates, found by counting. */
record StrongLinks(Board board) {
  /** The other places of its digit in the houses that have just two. */
  List<Candidate> inHouses(Candidate end) {
    return board.geometry().housesHolding(CellSet.of(end.cell())).stream()
        .map(house -> board.places(end.digit(), house))
        .filter(places -> places.size() == 2 && places.contains(end.cell()))
        .map(places -> new Candidate(places.without(end.cell()).first(), end.digit()))
        .toList();
  }

  /** Those, and the other candidate of a cell with two. */
  List<Candidate> all(Candidate end) {
    List<Candidate> partners = new ArrayList<>(inHouses(end));
    DigitSet digits = board.candidates(end.cell());
    if (digits.size() == 2 && digits.contains(end.digit())) {
      partners.add(new Candidate(end.cell(), digits.without(end.digit()).first()));
    }
    return partners;
  }

  List<Candidate> candidates(CellSet cells, DigitSet digits) {
    return board.eliminations(cells, digits).stream().map(Conclusion::candidate).toList();
  }

  /** The cells that strong links join to this candidate, without leaving some cells. */
  CellSet cluster(Candidate start, CellSet within, boolean throughCells) {
    List<Candidate> joined = new ArrayList<>(List.of(start));
    for (int at = 0; at < joined.size(); at++) {
      for (Candidate next : throughCells ? all(joined.get(at)) : inHouses(joined.get(at))) {
        if (within.contains(next.cell()) && !joined.contains(next)) {
          joined.add(next);
        }
      }
    }
    return CellSet.of(joined.stream().map(Candidate::cell).toList());
  }

  /** What plain chains through these cells make true, if the candidate is. */
  List<Candidate> forcedBy(Candidate start, CellSet within) {
    List<Candidate> forced = new ArrayList<>(List.of(start));
    List<Candidate> open = candidates(within, board.geometry().digits());
    for (int at = 0; at < forced.size(); at++) {
      Candidate from = forced.get(at);
      open.stream()
          .filter(it -> it.clashesWith(from, board.geometry()))
          .flatMap(it -> all(it).stream())
          .filter(it -> within.contains(it.cell()) && !forced.contains(it))
          .forEach(forced::add);
    }
    return forced;
  }
}
