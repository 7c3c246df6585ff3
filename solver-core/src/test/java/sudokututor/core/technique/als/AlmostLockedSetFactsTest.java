package sudokututor.core.technique.als;

import static sudokututor.core.technique.Definition.assertFindsAtLeast;
import static sudokututor.core.technique.Definition.subsets;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.House;
import sudokututor.core.technique.Definition;
import sudokututor.core.technique.facts.FactCheck;

class AlmostLockedSetFactsTest {
  @Test
  void allThatIsSaidOfLinkedSetsIsTrue() {
    new FactCheck()
        .mustSay(
            "als.absent",
            "als.idle",
            "als.flaw.not-a-set",
            "als.flaw.not-a-link",
            "narration.set.next",
            "narration.end.all",
            "guaranteed.other-digit",
            "guaranteed.own-cell",
            "guaranteed.unseen",
            "guaranteed.places-nothing",
            "als.flaw.no-split",
            "als.flaw.no-target",
            "als.flaw.few-sets",
            "als.scattered",
            "als.not-yet",
            "als.too-few",
            "death-blossom.bare",
            "death-blossom.no-target")
        .examine(7, "als-xz", "als-xy-wing", "als-chain", "death-blossom");
  }

  @Test
  void allThatIsSaidOfCrossingsAndPairsIsTrue() {
    new FactCheck()
        .mustSay(
            "sue-de-coq.both-sides",
            "sue-de-coq.miscount",
            "sue-de-coq.count",
            "sue-de-coq.once",
            "aligned-pair-exclusion.shape",
            "aligned-pair-exclusion.survives",
            "aligned-pair-exclusion.outside",
            "sue-de-coq.shape")
        .examine(15, "sue-de-coq", "aligned-pair-exclusion");
  }

  @Test
  void everyPairOfLinkedSetsIsFound() {
    assertFindsAtLeast(AlmostLockedSetFactsTest::linkedPairs, 5, "als-xz");
  }

  /** The almost locked sets of up to so many cells, but for those with a locked set inside. */
  private static List<CellSet> sets(Board board, int largest) {
    List<CellSet> locked = new ArrayList<>();
    List<CellSet> sets = new ArrayList<>();
    for (int size = 1; size <= largest; size++) {
      for (House house : board.geometry().houses()) {
        for (List<Cell> chosen : subsets(house.cells().and(board.emptyCells()).toList(), size)) {
          CellSet cells = CellSet.of(chosen);
          int spare = board.candidates(cells).size() - size;
          if (spare <= 1 && locked.stream().noneMatch(cells::containsAll)) {
            (spare == 1 ? sets : locked).add(cells);
          }
        }
      }
    }
    return sets;
  }

  @Test
  void everyWingAndBlossomOfSmallSetsIsFound() {
    assertFindsAtLeast(AlmostLockedSetFactsTest::wings, 3, "als-xy-wing");
    assertFindsAtLeast(AlmostLockedSetFactsTest::blossoms, 3, "death-blossom");
  }

  @Test
  void everyExcludedPairAndPlainSueDeCoqIsFound() {
    assertFindsAtLeast(AlmostLockedSetFactsTest::excludedPairs, 8, "aligned-pair-exclusion");
    assertFindsAtLeast(AlmostLockedSetFactsTest::crossings, 15, "sue-de-coq");
  }

  private static void linkedPairs(Board board, Set<Conclusion> all) {
    for (List<CellSet> two : subsets(sets(board, 4), 2)) {
      DigitSet links = links(board, two.get(0), two.get(1));
      links.forEach(link -> all.addAll(inEither(board, two.get(0), two.get(1), DigitSet.of(link))));
      for (CellSet set : links.size() == 2 ? two : List.<CellSet>of()) {
        all.addAll(inEither(board, set, set, links));
      }
    }
  }

  private static void wings(Board board, Set<Conclusion> all) {
    List<CellSet> sets = sets(board, 2);
    for (CellSet pivot : sets) {
      List<CellSet> linked =
          sets.stream()
              .filter(set -> links(board, pivot, set).size() == 1 && !set.intersects(pivot))
              .toList();
      for (List<CellSet> two : subsets(linked, 2)) {
        DigitSet links = links(board, pivot, two.get(0)).or(links(board, pivot, two.get(1)));
        if (links.size() == 2 && !two.get(0).intersects(two.get(1))) {
          all.addAll(inEither(board, two.get(0), two.get(1), links));
        }
      }
    }
  }

  /** Whichever digit the stem takes, it locks a set that then takes the target's digit. */
  private static void blossoms(Board board, Set<Conclusion> all) {
    List<CellSet> sets = sets(board, 2);
    for (Conclusion target : board.eliminations(board.emptyCells(), board.geometry().digits())) {
      List<CellSet> petals =
          sets.stream().filter(set -> seesAll(board, target.cell(), set, target.digit())).toList();
      for (Cell stem : board.emptyCells().without(target.cell())) {
        DigitSet digits = board.candidates(stem);
        if (digits.size() > 2
            && !digits.contains(target.digit())
            && digits.stream()
                .allMatch(
                    digit -> petals.stream().anyMatch(set -> seesAll(board, stem, set, digit)))) {
          all.add(target);
        }
      }
    }
  }

  private static void excludedPairs(Board board, Set<Conclusion> all) {
    List<CellSet> sets = sets(board, 3);
    CellSet open = board.emptyCells().filter(cell -> board.candidates(cell).size() > 1);
    for (Cell one : open) {
      for (Cell other : open.and(board.geometry().peers(one))) {
        CellSet seen = board.geometry().commonPeers(CellSet.of(one, other));
        List<DigitSet> starved =
            sets.stream().filter(seen::containsAll).map(board::candidates).toList();
        for (int digit : board.candidates(one)) {
          if (board.candidates(other).without(digit).stream()
              .allMatch(
                  partner ->
                      starved.stream()
                          .anyMatch(set -> set.containsAll(DigitSet.of(digit, partner))))) {
            all.add(new Elimination(one, digit));
          }
        }
      }
    }
  }

  private static void crossings(Board board, Set<Conclusion> all) {
    CellSet open = board.emptyCells().filter(cell -> board.candidates(cell).size() > 1);
    for (List<House> two : subsets(board.geometry().houses(), 2)) {
      CellSet one = two.get(0).cells().and(open);
      CellSet other = two.get(1).cells().and(open);
      for (CellSet core : groups(one.and(other), 2, 3)) {
        if (board.candidates(core).size() >= core.size() + 2) {
          for (CellSet here : sides(board, one.minus(other))) {
            for (CellSet there : sides(board, other.minus(one))) {
              CellSet cells = core.or(here).or(there);
              DigitSet digits = board.candidates(cells);
              if (digits.size() == cells.size()
                  && board.candidates(here).and(board.candidates(there)).isEmpty()) {
                all.addAll(
                    board.eliminations(one.minus(cells), digits.minus(board.candidates(there))));
                all.addAll(
                    board.eliminations(other.minus(cells), digits.minus(board.candidates(here))));
              }
            }
          }
        }
      }
    }
  }

  private static List<CellSet> groups(CellSet cells, Integer... sizes) {
    return Stream.of(sizes)
        .flatMap(size -> subsets(cells.toList(), size).stream())
        .map(CellSet::of)
        .toList();
  }

  /** The almost locked sets of one or two of these cells. */
  private static List<CellSet> sides(Board board, CellSet cells) {
    return groups(cells, 1, 2).stream()
        .filter(set -> board.candidates(set).size() == set.size() + 1)
        .toList();
  }

  /** The digits that both sets have and only one can use. */
  private static DigitSet links(Board board, CellSet one, CellSet other) {
    return DigitSet.of(
        board.candidates(one).stream()
            .filter(
                digit ->
                    one.and(board.places(digit)).stream()
                        .allMatch(cell -> seesAll(board, cell, other, digit)))
            .toArray());
  }

  private static boolean seesAll(Board board, Cell cell, CellSet set, int digit) {
    CellSet places = set.and(board.places(digit));
    return !places.isEmpty() && board.geometry().peers(cell).containsAll(places);
  }

  /** What follows if each digit that the sets share, links apart, is in one or the other. */
  private static List<Conclusion> inEither(
      Board board, CellSet one, CellSet other, DigitSet links) {
    return board.candidates(one).and(board.candidates(other)).minus(links).stream()
        .boxed()
        .flatMap(
            digit ->
                Definition.oneOf(board, one.or(other).and(board.places(digit)), digit).stream())
        .toList();
  }
}
