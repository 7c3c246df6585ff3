package sudokututor.core.rate;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import sudokututor.core.deduce.Step;
import sudokututor.core.deduce.Walk;
import sudokututor.core.grid.Bits;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Placement;
import sudokututor.core.technique.Catalogue;
import sudokututor.core.technique.Trait;

/**
 * Solves a puzzle in the order in which people see things: every hidden single at once, naked
 * singles only when there is none, and the ladder's other steps only when there is no single.
 *
 * <p>It keeps its own bit masks, since a {@link Board} for each round would slow {@code rate} down.
 */
final class Rounds {
  private final Geometry geometry;
  private final Iterator<Step> steps;
  // By digit: its places, and the ones that the round in hand has found for it.
  private final long[] low = new long[10];
  private final long[] high = new long[10];
  private final long[] foundLow = new long[10];
  private final long[] foundHigh = new long[10];
  private final long[] houseLow;
  private final long[] houseHigh;
  private CellSet empty;
  private int inBoxes;

  private Rounds(Walk solution) {
    Board start = solution.start();
    geometry = start.geometry();
    steps = solution.steps().iterator();
    empty = start.emptyCells();
    for (int digit = 1; digit <= geometry.size(); digit++) {
      low[digit] = start.places(digit).low();
      high[digit] = start.places(digit).high();
    }
    houseLow = new long[geometry.houseCount()];
    houseHigh = new long[geometry.houseCount()];
    for (int house = 0; house < houseLow.length; house++) {
      houseLow[house] = geometry.house(house).cells().low();
      houseHigh[house] = geometry.house(house).cells().high();
    }
  }

  /**
   * Singles end in the same position in whatever order they are taken. So each stall is one that
   * the ladder met too, and its steps can be taken from there.
   */
  static List<Round> of(Walk solution) {
    Rounds solver = new Rounds(solution);
    List<Round> rounds = new ArrayList<>();
    while (!solver.empty.isEmpty()) {
      rounds.add(solver.next());
    }
    return rounds;
  }

  private Round next() {
    CellSet before = empty;
    if (findHiddenSingles()) {
      return new Round(Round.Kind.SCAN, before, fillFound(), inBoxes, List.of());
    }
    if (findNakedSingles()) {
      return new Round(Round.Kind.COUNT, before, fillFound(), 0, List.of());
    }
    List<Step> taken = new ArrayList<>();
    do {
      Step step = nextHardStep();
      taken.add(step);
      for (Conclusion conclusion : step.conclusions()) {
        apply(conclusion);
      }
    } while (empty.equals(before) && !findHiddenSingles() && !findNakedSingles());
    return new Round(Round.Kind.STALL, before, before.minus(empty), 0, taken);
  }

  private Step nextHardStep() {
    while (steps.hasNext()) {
      Step step = steps.next();
      if (!Catalogue.has(step.technique(), Trait.SINGLE)) {
        return step;
      }
    }
    throw new IllegalArgumentException("The steps do not solve the puzzle");
  }

  private boolean findHiddenSingles() {
    int firstBox = geometry.firstOf(House.Kind.BOX);
    int lastBox = firstBox + geometry.size() - 1;
    long any = 0;
    inBoxes = 0;
    for (int digit = 1; digit <= geometry.size(); digit++) {
      long placesLow = low[digit];
      long placesHigh = high[digit];
      long singlesLow = 0;
      long singlesHigh = 0;
      for (int house = 0; house < houseLow.length && (placesLow | placesHigh) != 0; house++) {
        long inLow = placesLow & houseLow[house];
        long inHigh = placesHigh & houseHigh[house];
        long inEither = inLow | inHigh;
        if ((inEither & (inEither - 1)) == 0 && (inLow == 0) != (inHigh == 0)) {
          singlesLow |= inLow;
          singlesHigh |= inHigh;
          inBoxes += house >= firstBox && house <= lastBox ? 1 : 0;
        }
      }
      foundLow[digit] = singlesLow;
      foundHigh[digit] = singlesHigh;
      any |= singlesLow | singlesHigh;
    }
    return any != 0;
  }

  private boolean findNakedSingles() {
    long singlesLow = inJustOne(low);
    long singlesHigh = inJustOne(high);
    for (int digit = 1; digit <= geometry.size(); digit++) {
      foundLow[digit] = low[digit] & singlesLow;
      foundHigh[digit] = high[digit] & singlesHigh;
    }
    return (singlesLow | singlesHigh) != 0;
  }

  private static long inJustOne(long[] masks) {
    long once = 0;
    long twice = 0;
    for (long mask : masks) {
      twice |= once & mask;
      once |= mask;
    }
    return once & ~twice;
  }

  private CellSet fillFound() {
    long filledLow = 0;
    long filledHigh = 0;
    for (int digit = 1; digit <= geometry.size(); digit++) {
      filledLow |= foundLow[digit];
      filledHigh |= foundHigh[digit];
      for (long left = foundLow[digit]; left != 0; left &= left - 1) {
        strike(digit, geometry.peers(Cell.of(Bits.lowest(left))));
      }
      for (long left = foundHigh[digit]; left != 0; left &= left - 1) {
        strike(digit, geometry.peers(Cell.of(Long.SIZE + Bits.lowest(left))));
      }
    }
    CellSet filled = new CellSet(filledLow, filledHigh);
    close(filled);
    return filled;
  }

  private void apply(Conclusion conclusion) {
    if (conclusion instanceof Placement) {
      strike(conclusion.digit(), geometry.peers(conclusion.cell()));
      close(CellSet.of(conclusion.cell()));
    } else {
      strike(conclusion.digit(), CellSet.of(conclusion.cell()));
    }
  }

  private void close(CellSet filled) {
    empty = empty.minus(filled);
    for (int digit = 1; digit <= geometry.size(); digit++) {
      strike(digit, filled);
    }
  }

  private void strike(int digit, CellSet cells) {
    low[digit] &= ~cells.low();
    high[digit] &= ~cells.high();
  }
}
