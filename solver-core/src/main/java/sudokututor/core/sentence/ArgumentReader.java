package sudokututor.core.sentence;

import static sudokututor.core.sentence.word.Meaning.ALL;
import static sudokututor.core.sentence.word.Meaning.BECAUSE;
import static sudokututor.core.sentence.word.Meaning.CAN;
import static sudokututor.core.sentence.word.Meaning.CASE;
import static sudokututor.core.sentence.word.Meaning.CELL;
import static sudokututor.core.sentence.word.Meaning.CELLS;
import static sudokututor.core.sentence.word.Meaning.COLON;
import static sudokututor.core.sentence.word.Meaning.COMMA;
import static sudokututor.core.sentence.word.Meaning.CONTRADICTION;
import static sudokututor.core.sentence.word.Meaning.CORRECT;
import static sudokututor.core.sentence.word.Meaning.DIGITS;
import static sudokututor.core.sentence.word.Meaning.EITHER_WAY;
import static sudokututor.core.sentence.word.Meaning.EMPTIED;
import static sudokututor.core.sentence.word.Meaning.FORCES;
import static sudokututor.core.sentence.word.Meaning.GO;
import static sudokututor.core.sentence.word.Meaning.HOUSES;
import static sudokututor.core.sentence.word.Meaning.IF;
import static sudokututor.core.sentence.word.Meaning.IS;
import static sudokututor.core.sentence.word.Meaning.IT;
import static sudokututor.core.sentence.word.Meaning.LOCKED;
import static sudokututor.core.sentence.word.Meaning.MISTAKE;
import static sudokututor.core.sentence.word.Meaning.NOT;
import static sudokututor.core.sentence.word.Meaning.NOTHING;
import static sudokututor.core.sentence.word.Meaning.NUMERAL;
import static sudokututor.core.sentence.word.Meaning.ONLY;
import static sudokututor.core.sentence.word.Meaning.OPTION;
import static sudokututor.core.sentence.word.Meaning.OR;
import static sudokututor.core.sentence.word.Meaning.OTHERWISE;
import static sudokututor.core.sentence.word.Meaning.PLACE;
import static sudokututor.core.sentence.word.Meaning.SO;
import static sudokututor.core.sentence.word.Meaning.TRY;
import static sudokututor.core.sentence.word.Meaning.TWICE;
import static sudokututor.core.sentence.word.Meaning.UNKNOWN;
import static sudokututor.core.sentence.word.Meaning.WHERE;
import static sudokututor.core.sentence.word.Meaning.WOULD;
import static sudokututor.core.sentence.word.Meaning.WRONG;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sudokututor.core.claim.Claim;
import sudokututor.core.claim.Move;
import sudokututor.core.claim.Reason;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.notation.UnreadableException;
import sudokututor.core.proof.Truth;
import sudokututor.core.reasoning.Literal;
import sudokututor.core.sentence.clause.Clause;
import sudokututor.core.sentence.clause.Statement;
import sudokututor.core.sentence.clause.Statement.Kind;
import sudokututor.core.sentence.word.Piece;
import sudokututor.core.technique.Catalogue;

/**
 * Reads a text that supposes something: its cases, their steps and dead ends, and its conclusion.
 */
final class ArgumentReader {
  private final Board board;
  private final Outline text;
  private final List<Integer> definite;
  // The statements that open a case, each with what it supposes.
  private final TreeMap<Integer, Literal> supposed = new TreeMap<>();
  // The conclusion, where it is announced before the argument for it.
  private final List<Integer> announced = new ArrayList<>();

  ArgumentReader(Outline text) {
    this.board = text.board();
    this.text = text;
    definite = text.definite();
  }

  /** Empty if nothing is supposed. */
  Optional<Claim> read() throws UnreadableException {
    if (!isHypothetical()) {
      return Optional.empty();
    }
    findSuppositions();
    if (supposed.isEmpty()) {
      return Optional.empty();
    }
    List<Integer> last = lastWords();
    boolean early =
        !announced.isEmpty()
            && (last.isEmpty()
                || text.get(announced.get(announced.size() - 1) + 1).clause().opensWith(BECAUSE)
                    && text.sameSentence(announced.get(0), last.get(0)));
    List<Conclusion> conclusions = new ArrayList<>();
    (early ? announced : last).forEach(at -> conclusions.addAll(conclusionsAt(at)));
    List<Move> moves = moves(last, conclusions);
    if (conclusions.isEmpty()) {
      if (moves.stream().noneMatch(Move.DeadEnd.class::isInstance)) {
        if (supposed.size() == 1 && isSingle(supposed.firstEntry().getValue())) {
          return Optional.of(
              new Claim(
                  Optional.of(StepsInARow.of(text, facts())),
                  Outline.conclusionsOf(text.get(facts().get(facts().size() - 1)).fact())));
        }
        throw new UnreadableException("claim.only-supposed");
      }
      conclusions.addAll(Move.conclusionsOf(supposed.firstEntry().getValue().negated()));
    }
    return Optional.of(
        new Claim(
            Optional.of(new Reason.Argument(moves)), conclusions.stream().distinct().toList()));
  }

  /** "If I put the 5 that has to go there" supposes nothing. */
  private boolean isSingle(Literal fact) {
    return facts().size() > 1
        && fact.holds()
        && Catalogue.singles().all(board).stream()
            .anyMatch(it -> Literal.of(it.conclusions().get(0)).equals(fact));
  }

  private List<Conclusion> conclusionsAt(int at) {
    Statement said = text.get(at);
    if (said.is(Kind.FACT)) {
      return Outline.conclusionsOf(said.fact());
    }
    CellSet used =
        text.all().stream()
            .filter(
                it ->
                    it.is(Kind.FACT)
                        && it.fact().holds()
                        && it.fact().digits().equals(said.fact().digits()))
            .map(it -> it.fact().cells())
            .reduce(CellSet.EMPTY, CellSet::or);
    return said.is(Kind.OTHER_CELLS)
        ? board.eliminations(said.fact().cells().minus(used), said.fact().digits())
        : List.of();
  }

  private boolean isHypothetical() {
    List<Integer> facts = facts();
    for (int at = 0; at < text.all().size(); at++) {
      Statement said = text.get(at);
      int index = at;
      long before = facts.stream().filter(it -> it < index).count();
      if ((said.clause().opensWith(IF) && isSupposable(said))
          || caseNumber(said).isPresent()
          || (before > 0 && said.clause().opensWith(OTHERWISE) && at <= lastStatement())) {
        return true;
      }
      boolean would =
          said.clause().has(WOULD, CONTRADICTION, TWICE, EMPTIED)
              || said.clause().opensWith(SO, FORCES, IF)
              || said.broken().filter(Truth.OfCell.class::isInstance).isPresent();
      boolean firmly =
          !said.clause().has(HOUSES)
              || said.clause()
                  .has(PLACE, WHERE, NOTHING, EMPTIED, CELL, TWICE, CONTRADICTION, WOULD)
              || (before > 1 && at + 1 < text.all().size());
      if (said.is(Kind.DEAD_END) && before > 0 && (before > 1 || would) && firmly) {
        return true;
      }
      if (before > 1 && said.clause().opensWith(EITHER_WAY)) {
        return true;
      }
      if (before > 0
          && said.is(Kind.FACT)
          && (areAlternatives(said.fact(), text.get(facts.get(0)).fact())
              && (before > 1 || said.clause().opensWith(OR) || said.clause().has(WOULD)))) {
        return true;
      }
      if (before > 0
          && said.is(Kind.FACT)
          && ((said.clause().opensWith(OR) && at < facts.get(facts.size() - 1))
              || (said.clause().opensWith(BECAUSE) && said.clause().has(WOULD)))) {
        return true;
      }
    }
    return false;
  }

  private List<Integer> facts() {
    return definite.stream().filter(at -> text.get(at).is(Kind.FACT)).toList();
  }

  private boolean isSupposable(Statement said) {
    return said.is(Kind.FACT, Kind.POSSIBILITY)
        || (said.is(Kind.CHOICE)
            && !said.fact().isOnOneCell()
            && !said.clause().has(ONLY, ALL, LOCKED));
  }

  private void findSuppositions() {
    Literal split = null;
    for (int at = 0; at < text.all().size(); at++) {
      Statement said = text.get(at);
      Optional<Literal> current =
          Optional.ofNullable(supposed.lastEntry()).map(Map.Entry::getValue);
      Optional<Literal> opened = opened(at, Optional.ofNullable(split), current);
      if (opened.isPresent()) {
        supposed.put(at, opened.get());
      } else if (said.is(Kind.CHOICE)) {
        split = said.fact();
      } else if (said.is(Kind.MENTION)
          && said.clause().has(OPTION, CASE, NUMERAL)
          && said.clause().words().cells().size() == 1) {
        // "Two options for r7c8."
        split =
            new Literal(
                said.clause().words().cells(),
                board.candidates(said.clause().words().cells()),
                true);
      }
    }
    if (supposed.isEmpty() && !definite.isEmpty()) {
      supposeImplicitly();
    }
    int first = supposed.isEmpty() ? 0 : supposed.firstKey();
    List<Integer> before =
        definite.stream().filter(at -> at < first && !text.isShown(text.get(at).fact())).toList();
    if (announced.isEmpty()) {
      announced.addAll(before);
    }
  }

  /** What this statement supposes, if it opens a case. */
  private Optional<Literal> opened(int at, Optional<Literal> split, Optional<Literal> current) {
    Statement said = text.get(at);
    Clause clause = said.clause();
    Optional<Literal> previous =
        definite.stream()
            .filter(it -> it < at && text.get(it).is(Kind.FACT))
            .reduce((a, b) -> b)
            .map(it -> text.get(it).fact());
    Optional<Integer> counted = caseNumber(said);
    if (counted.isPresent()) {
      Optional<Literal> own = next(at).filter(it -> split.isEmpty() || it.implies(split.get()));
      return own.or(() -> split.flatMap(it -> option(it, counted.get())));
    }
    boolean bareIf =
        clause.opensWith(IF)
            && !clause.has(CELLS, DIGITS, HOUSES)
            && clause.has(IS, NOT, GO, IT)
            && !clause.has(UNKNOWN, CORRECT, MISTAKE, ONLY);
    if (clause.opensWith(OTHERWISE) || (bareIf && (current.isEmpty() || clause.has(NOT)))) {
      Optional<Literal> other = current.or(() -> previous);
      return other.map(
          it ->
              isSupposable(said) && areAlternatives(said.fact(), it) && !bareIf
                  ? said.fact()
                  : it.negated());
    }
    if (!isSupposable(said)) {
      return Optional.empty();
    }
    boolean more = at < lastStatement();
    boolean alternative = current.filter(it -> areAlternatives(said.fact(), it)).isPresent();
    boolean leads =
        more
            && !clause.opensWith(SO, FORCES, EITHER_WAY)
            && text.get(at + 1).clause().opensWith(SO, FORCES, COMMA, COLON);
    boolean option =
        said.fact().holds()
            && split.filter(said.fact()::implies).isPresent()
            && !split.get().equals(said.fact());
    boolean eitherOr = current.isEmpty() && isFirstOfEither(at);
    boolean afterEither =
        clause.opensWith(OR)
            && (alternative || supposed.size() == 1 && isFirstOfEither(supposed.firstKey()));
    boolean tried =
        (clause.opensWith(TRY) || said.is(Kind.POSSIBILITY))
            && more
            && (current.isEmpty() || alternative);
    return clause.opensWith(IF)
            || tried
            || eitherOr
            || afterEither
            || (leads
                && (option
                    || (alternative
                        && said.fact().holds()
                        && isFreshStart(at, current)
                        && !afterDeadEnd(at))))
        ? Optional.of(said.fact())
        : Optional.empty();
  }

  /** A step that clashes with the supposition is its contradiction, unless it begins anew. */
  private boolean isFreshStart(int at, Optional<Literal> current) {
    return current.filter(it -> it.cells().equals(text.get(at).fact().cells())).isPresent()
        ? !text.get(at).clause().has(WOULD) || text.get(at).clause().startsSentence()
        : text.all().stream().skip(at).anyMatch(it -> it.clause().opensWith(EITHER_WAY));
  }

  private boolean afterDeadEnd(int at) {
    return text.all().subList(supposed.lastKey(), at).stream().anyMatch(it -> it.is(Kind.DEAD_END))
        && text.all().subList(at, text.all().size()).stream().noneMatch(it -> it.is(Kind.DEAD_END));
  }

  /** With no "if", the first fact is supposed, or else it is the conclusion and its opposite is. */
  private void supposeImplicitly() {
    int first = definite.get(0);
    Literal fact = text.get(first).fact();
    if (!text.get(first).is(Kind.FACT) || first + 1 == text.all().size()) {
      return;
    }
    Clause after = text.get(first + 1).clause();
    int last = definite.get(definite.size() - 1);
    boolean restated =
        last != first && text.get(last).fact().equals(fact) && last >= lastStatement();
    boolean refuted =
        last != first && last >= lastStatement() && areAlternatives(text.get(last).fact(), fact);
    Optional<Integer> second = definite.stream().skip(1).findFirst();
    boolean rival =
        second.filter(it -> it != last && areAlternatives(text.get(it).fact(), fact)).isPresent()
            || second
                .filter(it -> it < lastStatement() && areAlternatives(text.get(it).fact(), fact))
                .isPresent();
    boolean concludes =
        !refuted
            && (restated
                || rival
                || after.opensWith(BECAUSE)
                || (!fact.holds()
                    && (!after.opensWith(SO, FORCES)
                        || after.opensWith(COLON)
                        || text.get(first).clause().has(WRONG, CONTRADICTION, CAN))));
    if (!concludes) {
      supposed.put(first, fact);
      // "3 in r5c1 gives this, and 9 in r5c1 gives that."
      for (int at = first + 1; at < text.all().size(); at++) {
        int index = at;
        opened(at, Optional.empty(), Optional.of(supposed.lastEntry().getValue()))
            .ifPresent(it -> supposed.put(index, it));
      }
      return;
    }
    announced.add(first);
    if (rival) {
      supposed.put(second.orElseThrow(), text.get(second.orElseThrow()).fact());
    } else {
      supposed.put(first + 1, fact.negated());
    }
  }

  /** The statements at the end that speak of the whole argument, and not of one case. */
  private List<Integer> lastWords() {
    int lastCase = supposed.lastKey();
    List<Integer> after =
        definite.stream().filter(at -> at > lastCase && !text.isReason(at, lastCase)).toList();
    if (after.isEmpty()) {
      return List.of();
    }
    int last =
        after.stream()
            .filter(at -> text.get(at).is(Kind.FACT))
            .reduce((a, b) -> b)
            .filter(at -> at >= lastEnd())
            .orElse(after.get(after.size() - 1));
    Statement said = text.get(last);
    boolean denies = supposed.values().stream().anyMatch(it -> areAlternatives(said.fact(), it));
    boolean closed =
        lastEnd() > lastCase
            && (lastEnd() <= last || text.get(lastEnd()).clause().words().size() == 0);
    boolean stepsBefore = after.size() > 1 || supposed.size() > 1;
    boolean summed =
        lastEnd() <= lastCase
            && stepsBefore
            && (!text.sameSentence(lastCase, last)
                || (announced.isEmpty() && text.follows(last, last - 1) && after.size() > 1
                    || !said.fact().holds()));
    if (!closed && !(denies && last >= lastEnd()) && !summed) {
      return List.of();
    }
    List<Integer> run = new ArrayList<>(List.of(last));
    for (int at = after.indexOf(last) - 1; at >= 0; at--) {
      int earlier = after.get(at);
      if (earlier < lastEnd()
          || text.follows(run.get(0), earlier)
          || !text.sameSentence(earlier, last)
          || text.get(earlier).fact().holds() != said.fact().holds()
          || (said.fact().holds() && !closed)) {
        break;
      }
      run.add(0, earlier);
    }
    return run;
  }

  private List<Move> moves(List<Integer> last, List<Conclusion> conclusions) {
    List<Move> moves = new ArrayList<>();
    List<Integer> order =
        text.inOrderOfProof(
            IntStream.range(0, last.isEmpty() ? text.all().size() : last.get(0)).boxed().toList(),
            supposed.firstKey());
    for (int at : order) {
      Statement said = text.get(at);
      if (said.clause().opensWith(EITHER_WAY) && at > supposed.lastKey()) {
        moves.add(new Move.Join());
      }
      Literal supposition = supposed.get(at);
      if (supposition != null) {
        moves.add(new Move.Suppose(supposition));
      }
      boolean concluded =
          at < supposed.firstKey()
              && said.isDefinite()
              && conclusions.containsAll(conclusionsAt(at));
      boolean repeats =
          moves.size() > 0 && moves.get(moves.size() - 1).equals(new Move.Suppose(said.fact()));
      if (!concluded && !repeats && !isSummary(at)) {
        addMove(at, moves);
      }
    }
    return moves;
  }

  /** "So either r1c7 is 1 or r7c1 is 1" sums the cases up, and its halves are no steps. */
  private boolean isSummary(int at) {
    return at > supposed.lastKey()
        && (text.get(at).clause().opensWith(OR)
            || (at + 1 < text.all().size()
                && text.get(at + 1).clause().opensWith(OR)
                && !supposed.containsKey(at + 1)));
  }

  private void addMove(int at, List<Move> moves) {
    Statement said = text.get(at);
    boolean inCase = at >= supposed.firstKey();
    Move previous = moves.isEmpty() ? new Move.Join() : moves.get(moves.size() - 1);
    if (said.is(Kind.DEAD_END) && inCase) {
      // "That leads to a contradiction: ..." only announces one.
      boolean announces =
          previous instanceof Move.Suppose
              && said.broken().isEmpty()
              && lastEnd() > at
              && supposed.higherKey(at) == null;
      if (previous instanceof Move.DeadEnd end && end.broken().isEmpty()) {
        moves.set(moves.size() - 1, new Move.DeadEnd(said.broken()));
      } else if (!(previous instanceof Move.DeadEnd) && !announces) {
        moves.add(new Move.DeadEnd(said.broken()));
      }
    } else if (said.is(Kind.CHOICE) && (!inCase || supposed.containsKey(at + 1))) {
      moves.add(inCase ? new Move.Infer(said.fact()) : new Move.Split(said.fact()));
    } else if (said.is(Kind.CHOICE) || (said.is(Kind.DESCRIPTION) && !said.fact().holds())) {
      moves.add(new Move.Infer(said.fact()));
    } else if (said.is(Kind.FACT)) {
      boolean by = said.clause().has(ONLY) && !said.isElliptic();
      StepsInARow.movesOf(text, at, by).stream()
          .filter(it -> !it.equals(previous))
          .forEach(moves::add);
    }
  }

  private Optional<Literal> next(int at) {
    return text.all().stream()
        .skip(at + 1)
        .filter(this::isSupposable)
        .findFirst()
        .map(Statement::fact);
  }

  private Optional<Literal> option(Literal split, int number) {
    List<Candidate> options = split.options(board);
    return options.isEmpty()
        ? Optional.empty()
        : Optional.of(Literal.of(options.get(Math.min(number, options.size()) - 1), true));
  }

  private int lastStatement() {
    return IntStream.range(0, text.all().size())
        .filter(at -> text.get(at).isDefinite() || text.get(at).is(Kind.DEAD_END))
        .max()
        .orElse(-1);
  }

  private int lastEnd() {
    return IntStream.range(0, text.all().size())
        .filter(
            at ->
                (text.get(at).is(Kind.DEAD_END) && !afterConclusion(at))
                    || text.get(at).clause().opensWith(EITHER_WAY))
        .max()
        .orElse(-1);
  }

  /** "So r1c3 is not 4, or the row would break" has said its say before that. */
  private boolean afterConclusion(int at) {
    return !supposed.isEmpty()
        && IntStream.range(supposed.lastKey(), at).anyMatch(it -> text.get(it).is(Kind.DEAD_END))
        && definite.stream().noneMatch(it -> it > at)
        && supposed.size() == 1;
  }

  private boolean areAlternatives(Literal one, Literal other) {
    if (one.cells().isEmpty() || other.cells().isEmpty() || one.equals(other)) {
      return false;
    }
    if (one.holds() != other.holds()) {
      Literal denial = one.holds() ? other : one;
      return denial.implies((one.holds() ? one : other).negated());
    }
    return one.holds()
        && one.digits().size() == 1
        && other.digits().size() == 1
        && one.node().excludes(other.node(), board.geometry());
  }

  /** "In the second case." */
  private static Optional<Integer> caseNumber(Statement said) {
    return said.clause()
        .words()
        .last(CASE)
        .map(Piece::text)
        .filter(it -> !it.isEmpty())
        .map(Integer::valueOf);
  }

  /** "Either A, and then B, or C": the "or" goes with the fact that it is an alternative to. */
  private boolean isFirstOfEither(int at) {
    Optional<Statement> second =
        text.all().stream()
            .skip(at + 1)
            .filter(it -> it.clause().opensWith(OR) && isSupposable(it))
            .findFirst();
    return second.isPresent()
        && (areAlternatives(second.get().fact(), text.get(at).fact())
            || text.get(at).clause().opensWith(OR)
            || (text.get(at + 1).equals(second.get())
                && !text.get(at).clause().opensWith(SO, FORCES)));
  }
}
