package sudokututor.lessons.mining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Ladder;
import sudokututor.core.deduce.Technique;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Contradiction;
import sudokututor.core.technique.Catalogue;
import sudokututor.core.technique.Family;
import sudokututor.core.technique.Trait;

/**
 * What a position must be like to serve as an exercise in one technique, or in search.
 *
 * @param excluded the techniques that must offer nothing in it
 */
public record DrillRules(TechniqueId id, Ladder excluded) {

  private static final Set<String> SCARCE_FISH =
      Set.of("franken-fish", "mutant-fish", "kraken-fish");
  private static final int MOST_INSTANCES = 3;
  private static final int FEWEST_CELLS = 10;
  private static final int MOST_CELLS_FOR_SEARCH = 14;

  /** The rules for a position at which the full ladder takes this technique. */
  public static DrillRules onFullLadder(TechniqueId id) {
    return new DrillRules(id, Catalogue.full().before(id));
  }

  /** Whether the technique is beyond the everyday ones. Its drills have looser rules. */
  public boolean isAdvanced() {
    return !isSearch() && !Catalogue.has(id, Trait.EVERYDAY);
  }

  /** Whether puzzles that call for it are so few that a handful of drills must do. */
  public boolean isScarce() {
    return Catalogue.familyOf(id) == Family.RARE_PATTERNS || SCARCE_FISH.contains(id.value());
  }

  /** Whether the technique is the easiest step here, in few enough places to be worth finding. */
  public boolean admits(Board position) {
    if (!hasEnoughLeft(position) || excluded.next(position).isPresent()) {
      return false;
    }
    if (isSearch()) {
      return position.emptyCells().size() <= MOST_CELLS_FOR_SEARCH && guessesSettle(position);
    }
    if (isAdvanced()) {
      return technique().findFirst(new Analysis(position)).isPresent();
    }
    long outcomes = instances(position).stream().map(Deduction::conclusions).distinct().count();
    // Singles are often drilled without pencil marks, so the digits alone must show them.
    return outcomes > 0
        && outcomes <= MOST_INSTANCES
        && (!isSingle() || position.equals(position.withPlainCandidates()));
  }

  /** Whether a drill pays off. An everyday step must open a single and leave nothing harder. */
  public boolean rewards(Board position) {
    if (isSearch() || isAdvanced()) {
      return true;
    }
    if (isSingle()) {
      return Catalogue.singles().exhaust(position).isFull();
    }
    return instances(position).stream()
            .map(step -> position.apply(step.conclusions()))
            .anyMatch(after -> Catalogue.singles().next(after).isPresent())
        && upToThis().exhaust(position).isFull();
  }

  /** The first position at which the puzzle calls for the technique, if nothing harder is due. */
  Optional<Board> firstNeed(Board puzzle) {
    return Optional.of(excluded.exhaust(puzzle)).filter(this::appliesTo);
  }

  static boolean hasEnoughLeft(Board position) {
    return position.emptyCells().size() >= FEWEST_CELLS;
  }

  boolean appliesTo(Board position) {
    return isSearch() ? !position.isFull() : !instances(position).isEmpty();
  }

  /** The excluded techniques, and then this one. */
  Ladder upToThis() {
    return new Ladder(
        Stream.concat(excluded.rungs().stream(), Catalogue.find(id).stream()).toList());
  }

  /** Not for search, which is no technique. */
  Technique technique() {
    return Catalogue.get(id);
  }

  List<Deduction> instances(Board position) {
    return technique().findAll(new Analysis(position));
  }

  boolean isSearch() {
    return id.equals(TechniqueId.SEARCH);
  }

  boolean isSingle() {
    return Catalogue.isSingle(id);
  }

  /** Whichever two-way guess the learner makes, singles alone fill the board or break a rule. */
  private static boolean guessesSettle(Board position) {
    CellSet twoWay = new Analysis(position).cellsWithCandidates(2, 2);
    return !twoWay.isEmpty()
        && position.eliminations(twoWay, position.geometry().digits()).stream()
            .map(option -> Catalogue.singles().climb(position.apply(option.opposite())).end())
            .allMatch(end -> end.isFull() || Contradiction.firstIn(end).isPresent());
  }
}
