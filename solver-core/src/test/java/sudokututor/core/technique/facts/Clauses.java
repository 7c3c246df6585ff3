package sudokututor.core.technique.facts;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.Placement;
import sudokututor.core.reasoning.Literal;

/** Reads the clauses from which arguments are made: "r1c2 is not 4", "r4c7 sees that 8". */
final class Clauses {
  private Clauses() {}

  /** What a clause such as "r1c2 is 4" or "there is no 4 in r1c2 or r1c3" says. */
  static Literal literal(SentenceOnBoard clause) {
    return switch (clause.key()) {
      case "narration.is", "narration.is-not" ->
          new Literal(
              CellSet.of(only(clause.path("cells"))),
              clause.digits("digits"),
              clause.key().equals("narration.is"));
      case "narration.group-is" -> literal(clause, true);
      case "narration.group-is-not" -> literal(clause, false);
      default -> throw new IllegalArgumentException(clause.key());
    };
  }

  static Literal literal(SentenceOnBoard said, boolean holds) {
    return new Literal(said.cells("cells"), said.digits("digits"), holds);
  }

  /** That the sentence's cells have no other digit than its own. */
  static Literal allBut(SentenceOnBoard said) {
    return new Literal(
        said.cells("cells"), said.geometry().digits().minus(said.digits("digits")), false);
  }

  /** The one that "the 4 in r1c2" names. */
  static Candidate candidate(SentenceOnBoard clause) {
    return new Candidate(only(clause.path("cells")), clause.digit("digits"));
  }

  /** What "r1c2 is 4, and r1c3 cannot be 5 or 6" says. */
  static Set<Conclusion> conclusions(SentenceOnBoard clause) {
    Set<Conclusion> all = new HashSet<>();
    switch (clause.key()) {
      case "statement.is" -> all.add(new Placement(clause.cell("cell"), clause.digit()));
      case "statement.cannot-be" -> {
        for (Cell cell : clause.cells("cells")) {
          clause.digits("digits").forEach(digit -> all.add(new Elimination(cell, digit)));
        }
      }
      default -> clause.parts("parts").forEach(part -> all.addAll(conclusions(part)));
    }
    return all;
  }

  /**
   * The candidates that a sentence gives as gone: those of its own clauses, or, if it starts with
   * "Then", those of the sentence before. Its causes are taken on trust.
   */
  static List<Literal> losses(SentenceOnBoard said) {
    if (said.has("causes")) {
      return said.parts("causes").stream().flatMap(Clauses::lostBy).toList();
    }
    if (said.has("taken")) {
      return List.of(new Literal(said.cells("taken"), said.digits("digits"), false));
    }
    if (said.key().equals("narration.set.taken")) {
      return List.of(literal(said.part("lost")));
    }
    return said.reader().latest().stream().filter(fact -> !fact.holds()).toList();
  }

  private static Stream<Literal> lostBy(SentenceOnBoard cause) {
    return switch (cause.key()) {
      case "narration.sees" ->
          cause.parts("sources").stream()
              .map(source -> new Literal(cause.cells("cells"), source.digits("digits"), false));
      case "narration.taken", "narration.kept-for" -> Stream.of(allBut(cause));
      case "narration.lost-in-trial" -> Stream.of(literal(cause, false));
      default -> Stream.of(literal(cause)).filter(fact -> !fact.holds());
    };
  }

  /** Whether the reader has been told all that the sentence's causes lean on. */
  static boolean causesHold(SentenceOnBoard said) {
    return said.parts("causes").stream().allMatch(Clauses::holds);
  }

  private static boolean holds(SentenceOnBoard cause) {
    Reader reader = cause.reader();
    return switch (cause.key()) {
      case "narration.sees" ->
          cause.parts("sources").stream().allMatch(source -> isSeen(source, cause.cells("cells")));
      case "narration.taken" ->
          cause.cells("cells").size() == 1 && reader.knows(literal(cause, true));
      case "narration.kept-for" -> reader.knows(allBut(cause));
      case "narration.lost-in-trial" ->
          reader.keptFromTrials().get(cause.count("number") - 1).implies(literal(cause, false));
      default -> reader.knows(literal(cause));
    };
  }

  /** "That 8" is the one on which the sentence before ended. */
  private static boolean isSeen(SentenceOnBoard source, CellSet from) {
    Literal fact =
        source.key().equals("narration.that")
            ? only(source.reader().latest())
            : literal(source, true);
    return fact.holds()
        && fact.digits().size() == 1
        && fact.digits().equals(source.digits("digits"))
        && source.reader().knows(fact)
        && source.seeing(fact.cells()).containsAll(from);
  }

  static boolean leansOnlyOnLatest(SentenceOnBoard said) {
    return !said.has("causes")
        || said.parts("causes").stream()
            .allMatch(
                cause ->
                    cause.key().equals("narration.sees")
                        ? cause.parts().stream().allMatch(it -> it.key().equals("narration.that"))
                        : cause.key().equals("narration.taken")
                            && said.reader().latest().equals(List.of(literal(cause, true))));
  }

  /** Whether the fact leaves no room for the candidate. */
  static boolean rulesOut(Literal fact, Candidate candidate, Geometry geometry) {
    if (!fact.holds()) {
      return fact.mentions(candidate);
    }
    return fact.cells().stream()
        .allMatch(
            cell ->
                fact.digits().stream()
                    .allMatch(
                        digit -> new Candidate(cell, digit).clashesWith(candidate, geometry)));
  }

  static <T> T only(List<T> items) {
    if (items.size() != 1) {
      throw new IllegalArgumentException("not just one: " + items);
    }
    return items.get(0);
  }
}
