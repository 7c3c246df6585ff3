package sudokututor.core.sentence;

import static sudokututor.core.sentence.word.Meaning.BECAUSE;
import static sudokututor.core.sentence.word.Meaning.CAN;
import static sudokututor.core.sentence.word.Meaning.CASE;
import static sudokututor.core.sentence.word.Meaning.CELLS;
import static sudokututor.core.sentence.word.Meaning.CONTRADICTION;
import static sudokututor.core.sentence.word.Meaning.DENY;
import static sudokututor.core.sentence.word.Meaning.DIGITS;
import static sudokututor.core.sentence.word.Meaning.EITHER_WAY;
import static sudokututor.core.sentence.word.Meaning.EMPTIED;
import static sudokututor.core.sentence.word.Meaning.FORCES;
import static sudokututor.core.sentence.word.Meaning.GO;
import static sudokututor.core.sentence.word.Meaning.HAS_TO;
import static sudokututor.core.sentence.word.Meaning.HOUSES;
import static sudokututor.core.sentence.word.Meaning.IF;
import static sudokututor.core.sentence.word.Meaning.IS;
import static sudokututor.core.sentence.word.Meaning.IT;
import static sudokututor.core.sentence.word.Meaning.MIGHT;
import static sudokututor.core.sentence.word.Meaning.NOT;
import static sudokututor.core.sentence.word.Meaning.ONLY;
import static sudokututor.core.sentence.word.Meaning.OPTION;
import static sudokututor.core.sentence.word.Meaning.OR;
import static sudokututor.core.sentence.word.Meaning.OTHER;
import static sudokututor.core.sentence.word.Meaning.OTHERWISE;
import static sudokututor.core.sentence.word.Meaning.PATTERN;
import static sudokututor.core.sentence.word.Meaning.QUESTION_MARK;
import static sudokututor.core.sentence.word.Meaning.SEES;
import static sudokututor.core.sentence.word.Meaning.SO;
import static sudokututor.core.sentence.word.Meaning.TECHNIQUE;
import static sudokututor.core.sentence.word.Meaning.TRY;
import static sudokututor.core.sentence.word.Meaning.TWICE;
import static sudokututor.core.sentence.word.Meaning.UNCLEAR;
import static sudokututor.core.sentence.word.Meaning.UNKNOWN;
import static sudokututor.core.sentence.word.Meaning.VARIANT;
import static sudokututor.core.sentence.word.Meaning.WOULD;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import sudokututor.core.assess.Assessment;
import sudokututor.core.assess.Assessor;
import sudokututor.core.claim.Claim;
import sudokututor.core.claim.Move;
import sudokututor.core.claim.Reason;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Placement;
import sudokututor.core.notation.Coordinates;
import sudokututor.core.notation.UnreadableException;
import sudokututor.core.notation.Vocabulary;
import sudokututor.core.sentence.clause.Statement;
import sudokututor.core.sentence.clause.Statement.Kind;
import sudokututor.core.sentence.word.Phrase;
import sudokututor.core.sentence.word.Piece;
import sudokututor.core.sentence.word.Shape;

/**
 * Decides whether a reading is sure enough to be judged. Misjudging a learner is worse than asking.
 */
record Doubts(Sentence sentence, Predicate<String> looksNegative) {
  private static final Shape INVERTED = new Shape("^NOT [IS CAN]? [CELLS IT]");

  /** Refuses a place that is not on the board, and a negation whose reach cannot be told. */
  void refuseWhatIsUnclear() throws UnreadableException {
    for (Piece unclear : sentence.phrase().all(UNCLEAR)) {
      String[] parts = unclear.text().split(" ", 2);
      Coordinates coordinates = new Coordinates(sentence.board().geometry());
      // Reading the name again gives the cause.
      if (parts.length == 2) {
        coordinates.houses(House.Kind.valueOf(parts[0].toUpperCase(Locale.ROOT)), parts[1]);
      } else if (parts[0].matches("\\d+")) {
        coordinates.digits(parts[0]);
      }
      throw new UnreadableException(
          parts[0].matches("row|column|box") ? "claim.which-" + parts[0] : "claim.no-cell");
    }
    List<Statement> all = sentence.statements();
    for (int at = 0; at < all.size(); at++) {
      Statement said = all.get(at);
      boolean last = all.stream().skip(at + 1).noneMatch(Statement::isDefinite);
      if (said.is(Kind.UNCLEAR_NEGATION)
          && ((last && !said.clause().opensWith(BECAUSE)) || said.clause().describesPattern())) {
        throw new UnreadableException("claim.negation");
      }
    }
  }

  /** The statements, with "it is not true that" and "that is wrong" applied to what they deny. */
  List<Statement> withDenialApplied() throws UnreadableException {
    List<Statement> all = new ArrayList<>(sentence.statements());
    List<Statement> facts = all.stream().filter(it -> it.is(Kind.FACT, Kind.POSSIBILITY)).toList();
    if (sentence.phrase().has(DENY)) {
      Statement only = facts.size() == 1 ? facts.get(0) : null;
      if (only == null
          || !only.fact().holds()
          || !only.fact().isOnOneCell()
          || !only.clause().has(DENY)
          || sentence.phrase().all(DENY).size() > 1
          || sentence.phrase().has(SO, ONLY, OTHER, TECHNIQUE, PATTERN, BECAUSE, IF)) {
        throw new UnreadableException("claim.negation");
      }
      all.set(
          all.indexOf(only),
          new Statement(
              only.clause(), Kind.FACT, only.fact().negated(), List.of(), Optional.empty()));
    }
    for (int at = 0; at < all.size(); at++) {
      List<Statement> before = all.subList(0, at);
      Optional<Statement> previous =
          before.stream().filter(it -> !it.is(Kind.MENTION)).reduce((a, b) -> b);
      // "No, r1c3 is 4" is an answer. Any other loose "not" might belong to what follows.
      if (all.get(at).is(Kind.DENIAL)
          && previous.isEmpty()
          && all.get(at).clause().has(NOT)
          && !all.get(at).clause().opensWith(IF)
          && !sentence.scan().words().contains("no")) {
        throw new UnreadableException("claim.negation");
      }
      if (all.get(at).is(Kind.DENIAL)
          && previous.isPresent()
          && !all.get(at).clause().opensWith(IF)) {
        boolean supposed =
            before.stream().anyMatch(it -> it.clause().opensWith(IF, TRY) || it.is(Kind.DEAD_END))
                || before.stream().filter(it -> it.is(Kind.FACT)).count() > 2;
        boolean concluded =
            previous.get().isDefinite()
                && (!supposed
                    || before.stream()
                        .anyMatch(it -> it.is(Kind.DEAD_END) || it.clause().opensWith(EITHER_WAY)));
        // A last "that is wrong" after a whole argument may deny its dead end, or the claim itself.
        boolean afterAll =
            before.stream().anyMatch(it -> it.is(Kind.DEAD_END))
                && all.stream().skip(at + 1L).noneMatch(Statement::isDefinite);
        if (concluded || afterAll) {
          throw new UnreadableException("claim.negation");
        }
        all.set(at, all.get(at).as(supposed ? Kind.DEAD_END : Kind.MENTION));
      }
    }
    boolean onlyPossible = all.stream().noneMatch(Statement::isDefinite);
    return all.stream()
        .map(it -> onlyPossible && it.is(Kind.POSSIBILITY) ? it.as(Kind.FACT) : it)
        .toList();
  }

  /** The claim, unless it should be offered as a suggestion. */
  Claim confirmed(Claim claim) throws UnreadableException {
    for (Statement said : sentence.statements()) {
      boolean concludes =
          said.is(Kind.FACT, Kind.POSSIBILITY)
              && Outline.conclusionsOf(said.fact()).stream()
                  .anyMatch(it -> claim.conclusions().contains(it));
      Optional<String> word = strangeWord(said, concludes);
      if (word.isPresent()) {
        throw new UnreadableException(
            Message.of("claim.unknown-word").text("word", Vocabulary.quotable(word.get())), claim);
      }
      if (concludes
          && said.is(Kind.POSSIBILITY)
          && sentence.statements().stream().noneMatch(Statement::isDefinite)) {
        throw new UnreadableException(Message.of("claim.possibility"), claim);
      }
    }
    if (INVERTED.occursIn(sentence.phrase())
        && sentence.phrase().has(QUESTION_MARK)
        && sentence.statements().size() <= 2
        && sentence.scan().words().get(0).endsWith("t")) {
      throw new UnreadableException(Message.of("claim.negation"), claim);
    }
    if (new LeftOvers(sentence, claim).exist()) {
      throw new UnreadableException(Message.of("claim.unsure"), claim);
    }
    if (claim.reason().isPresent() && !isSound(claim) && isShaky(claim)) {
      throw new UnreadableException(Message.of("claim.unsure"), claim);
    }
    return claim;
  }

  boolean isSound(Claim claim) {
    Board board = sentence.board();
    List<Conclusion> fresh = claim.conclusions().stream().filter(it -> !board.shows(it)).toList();
    return fresh.stream().anyMatch(it -> board.shows(it.opposite()))
        || (fresh.isEmpty() && !claim.conclusions().isEmpty())
        || assess(claim) instanceof Assessment.Sound;
  }

  /** Whether some clause names cells and digits, and yet was not understood as a statement. */
  private boolean hasLooseClause() {
    return sentence.statements().stream()
        .anyMatch(
            it ->
                it.is(Kind.MENTION, Kind.UNCLEAR_NEGATION, Kind.POSSIBILITY)
                    && it.clause().has(CELLS)
                    && !it.clause().has(SEES, OPTION, CASE)
                    && it.clause().has(DIGITS, UNKNOWN, NOT, TECHNIQUE));
  }

  /** Whether the reason could fail only because a part of it was missed. */
  boolean isShaky(Claim claim) {
    Reason reason = claim.reason().orElseThrow();
    if (reason instanceof Reason.Argument argument) {
      return isShakyArgument(argument);
    }
    long steps =
        sentence.statements().stream()
            .filter(
                it ->
                    it.is(Kind.FACT)
                        && it.fact().holds()
                        && !claim.conclusions().containsAll(Outline.conclusionsOf(it.fact()))
                        && sentence.board().emptyCells().containsAll(it.fact().cells()))
            .count();
    // What is not known may be the very thing that makes the reason right.
    boolean strange =
        sentence.statements().stream()
            .anyMatch(
                it ->
                    it.clause().has(UNKNOWN)
                        && (it.clause().has(CELLS, HOUSES, DIGITS, ONLY, OTHER)
                            || it.clause().describesPattern()));
    boolean impliedHouse =
        sentence.statements().stream()
            .anyMatch(
                it ->
                    !it.details().isEmpty()
                        && it.clause().words().all(HOUSES).stream()
                            .anyMatch(house -> house.has(Piece.Tag.IMPLIED))
                        && !it.clause().has(CELLS));
    boolean unnamedAndBare =
        reason instanceof Reason.Cited cited
            && cited.details().isEmpty()
            && cited.technique().isEmpty()
            && !sentence.phrase().has(PATTERN, VARIANT)
            && claim.conclusions().stream().noneMatch(Placement.class::isInstance);
    boolean places =
        claim.conclusions().stream().anyMatch(Placement.class::isInstance)
            && sentence.statements().stream()
                .anyMatch(
                    it -> it.is(Kind.CHOICE, Kind.DESCRIPTION) && it.fact().cells().size() > 1);
    return strange
        || impliedHouse
        || unnamedAndBare
        || places
        || isPartial(claim)
        || (steps > 0 && sentence.scan().chain().isEmpty())
        || sentence.phrase().all(TECHNIQUE).stream().map(Piece::text).distinct().count() > 1;
  }

  /** A word that is not known, and that stands where a negation could. */
  private Optional<String> strangeWord(Statement said, boolean concludes) {
    Phrase words = said.clause().words();
    boolean verb =
        words.has(IS, GO, CAN, ONLY, HAS_TO, MIGHT, WOULD) || said.clause().opensWith(FORCES);
    boolean alone =
        sentence.statements().stream()
            .noneMatch(it -> !it.equals(said) && it.clause().has(CELLS, HOUSES, ONLY, OTHER));
    int first = words.indexOf(CELLS, DIGITS, IT);
    int last = words.lastIndexOf(CELLS, DIGITS, IT);
    for (int at = 0; at < words.size(); at++) {
      Piece word = words.get(at);
      boolean inside = at > first && at < last && !words.has(ONLY);
      boolean governs =
          said.fact().holds()
              && (inside
                  || !verb
                  || (alone
                      && !words.has(ONLY)
                      && last >= 0
                      && at > last
                      && words.slice(last, at).has(IS)));
      if (word.is(UNKNOWN) && concludes && (governs || looksNegative.test(word.text()))) {
        return Optional.of(word.text());
      }
    }
    return Optional.empty();
  }

  /** Whether every step holds, and yet the argument is not whole. */
  boolean lacksACase(Claim claim) {
    return assess(claim) instanceof Assessment.Unsound unsound && unsound.broken().isEmpty();
  }

  private boolean isPartial(Claim claim) {
    return !claim.conclusions().isEmpty() && assess(claim) instanceof Assessment.Partial;
  }

  private Assessment assess(Claim claim) {
    Board board = sentence.board();
    List<Conclusion> fresh =
        claim.conclusions().stream().filter(it -> board.has(it.candidate())).toList();
    return Assessor.byTheBoard(board).assess(claim.reason().orElseThrow(), fresh);
  }

  private boolean isShakyArgument(Reason.Argument argument) {
    boolean noSteps = argument.moves().stream().noneMatch(Move.Infer.class::isInstance);
    // A step before the first supposition may be a supposition that was not seen as one.
    boolean stepFirst =
        argument.moves().stream()
                .dropWhile(Move.Split.class::isInstance)
                .findFirst()
                .filter(Move.Infer.class::isInstance)
                .isPresent()
            && argument.moves().stream().anyMatch(Move.Suppose.class::isInstance);
    boolean casesUnseen =
        argument.moves().stream().noneMatch(Move.Suppose.class::isInstance)
            && sentence
                .phrase()
                .has(
                    WOULD, IF, TRY, OR, EITHER_WAY, CONTRADICTION, EMPTIED, TWICE, CASE, OTHERWISE);
    return stepFirst
        || casesUnseen
        || hasLooseClause()
        || (noSteps
            && sentence.statements().stream().anyMatch(it -> it.clause().describesPattern()))
        || sentence.statements().stream()
            .anyMatch(
                it ->
                    it.is(Kind.FACT)
                        && (it.clause().has(UNKNOWN)
                            || it.clause().words().all(DIGITS).stream()
                                    .map(Piece::digits)
                                    .distinct()
                                    .count()
                                > 1
                            || it.clause().words().all(CELLS).size() > 1));
  }
}
