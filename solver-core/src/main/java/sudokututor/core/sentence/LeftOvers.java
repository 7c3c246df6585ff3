package sudokututor.core.sentence;

import static sudokututor.core.sentence.word.Meaning.CELLS;
import static sudokututor.core.sentence.word.Meaning.DIGITS;
import static sudokututor.core.sentence.word.Meaning.FORCES;
import static sudokututor.core.sentence.word.Meaning.HOUSES;
import static sudokututor.core.sentence.word.Meaning.NOR;
import static sudokututor.core.sentence.word.Meaning.NOT;
import static sudokututor.core.sentence.word.Meaning.OTHER;
import static sudokututor.core.sentence.word.Meaning.REMOVE;
import static sudokututor.core.sentence.word.Meaning.SEES;
import static sudokututor.core.sentence.word.Meaning.SO;
import static sudokututor.core.sentence.word.Meaning.UNKNOWN;

import java.util.List;
import java.util.stream.IntStream;
import sudokututor.core.claim.Claim;
import sudokututor.core.claim.Move;
import sudokututor.core.claim.Reason;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Placement;
import sudokututor.core.sentence.clause.Clause;
import sudokututor.core.sentence.clause.Statement;
import sudokututor.core.sentence.clause.Statement.Kind;
import sudokututor.core.sentence.word.Phrase;

/** Looks for parts of a text that its reading has not used, and that could have changed it. */
record LeftOvers(Sentence sentence, Claim claim) {

  boolean exist() {
    return endsOtherwise() || hasSpareNegation() || hasSpareThings() || announcesTooMuch();
  }

  /** Whether the conclusions are at odds with each other, or with how the text ends. */
  private boolean endsOtherwise() {
    List<Conclusion> conclusions = claim.conclusions();
    List<Statement> all = sentence.statements();
    if (conclusions.isEmpty()) {
      return all.stream()
          .skip(1)
          .anyMatch(
              it ->
                  it.clause().opensWith(SO, FORCES)
                      && !it.clause().describesPattern()
                      && it.clause().has(CELLS, DIGITS, OTHER));
    }
    CellSet cells = CellSet.of(conclusions.stream().map(Conclusion::cell).toList());
    int last =
        IntStream.range(0, all.size())
            .filter(at -> all.get(at).isDefinite() || all.get(at).is(Kind.DEAD_END))
            .max()
            .orElse(all.size());
    boolean goesOn =
        all.stream()
            .skip(last + 1)
            .anyMatch(
                it ->
                    it.clause().opensWith(SO)
                        && !it.clause().describesPattern()
                        && !it.clause().has(SEES)
                        && !cells.containsAll(
                            it.clause().words().cells().and(sentence.board().emptyCells())));
    // A digit that is only understood, and that the cell does not even have, was misunderstood.
    boolean guessed =
        all.stream()
            .anyMatch(
                it ->
                    it.is(Kind.FACT)
                        && !it.clause().has(DIGITS)
                        && it.fact().options(sentence.board()).isEmpty()
                        && cells.intersects(it.fact().cells())
                        && sentence.phrase().all(DIGITS).size() > 1);
    return goesOn
        || guessed
        || conclusions.stream().anyMatch(it -> conclusions.contains(it.opposite()));
  }

  /** A negation that fell on nothing, beside a placement that has no reason to account for it. */
  private boolean hasSpareNegation() {
    boolean places = claim.conclusions().stream().anyMatch(Placement.class::isInstance);
    boolean bare = claim.reason().isEmpty();
    for (Statement said : sentence.statements()) {
      Clause clause = said.clause();
      boolean lost =
          said.is(Kind.MENTION, Kind.UNCLEAR_NEGATION)
              && clause.has(NOT, NOR, REMOVE)
              && clause.has(DIGITS, CELLS);
      boolean deadEnd =
          said.is(Kind.DEAD_END)
              && (bare || clause.has(CELLS))
              && !(claim.reason().orElse(null) instanceof Reason.Argument);
      if ((lost && bare) || (deadEnd && places)) {
        return true;
      }
    }
    return false;
  }

  /** Cells, houses or digits that are in neither the conclusions nor the reason. */
  private boolean hasSpareThings() {
    Phrase phrase = sentence.phrase();
    if (claim.conclusions().isEmpty()) {
      return phrase.has(UNKNOWN) && phrase.all(CELLS, HOUSES).size() > 1;
    }
    boolean pointsAtNothing =
        claim
            .reason()
            .map(
                it ->
                    it instanceof Reason.Cited cited
                        && cited.citation().cells().isEmpty()
                        && cited.citation().houses().isEmpty())
            .orElse(true);
    CellSet cells = CellSet.of(claim.conclusions().stream().map(Conclusion::cell).toList());
    DigitSet digits =
        DigitSet.of(claim.conclusions().stream().mapToInt(Conclusion::digit).toArray());
    boolean spare =
        !cells.containsAll(phrase.cells())
            || (claim.reason().isEmpty() && !digits.containsAll(phrase.digits()))
            || phrase.houses().stream().anyMatch(it -> !it.cells().intersects(cells));
    return pointsAtNothing
        && spare
        && !claim.conclusions().stream().allMatch(sentence.board()::shows);
  }

  /** Several placements before any supposition are more likely a case than a conclusion. */
  private boolean announcesTooMuch() {
    return claim.reason().orElse(null) instanceof Reason.Argument argument
        && argument.moves().stream().anyMatch(Move.Suppose.class::isInstance)
        && claim.conclusions().stream().filter(Placement.class::isInstance).count() > 1;
  }
}
