package sudokututor.core.technique.facts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Geometry;
import sudokututor.core.reasoning.Literal;

/** What a reader has been told about colours: which candidates have them, and which may be true. */
final class Colours {
  private final Map<Candidate, String> painted = new HashMap<>();
  private final Set<Set<String>> oneIsTrue = new HashSet<>();
  private final Set<List<String>> rulesOut = new HashSet<>();

  /** Those that a beat shows on the board. */
  static Colours markedIn(Beat beat) {
    Colours colours = new Colours();
    for (Mark mark : beat.marks()) {
      if (mark instanceof Mark.OnCandidates on && on.role().name().startsWith("GROUP_")) {
        for (Cell cell : on.cells()) {
          for (int digit : on.digits()) {
            colours.painted.put(new Candidate(cell, digit), on.role().name().replace("GROUP_", ""));
          }
        }
      }
    }
    return colours;
  }

  static String opposite(String colour) {
    return String.valueOf("BADC".charAt("ABCD".indexOf(colour)));
  }

  boolean has(Candidate candidate, String colour) {
    return colour.equals(painted.get(candidate));
  }

  boolean isPainted(Candidate candidate) {
    return painted.containsKey(candidate);
  }

  List<Candidate> members(String colour) {
    return painted.keySet().stream().filter(it -> has(it, colour)).toList();
  }

  Set<Candidate> members() {
    return painted.keySet();
  }

  boolean clashes(Candidate candidate, String colour, Geometry geometry) {
    return members(colour).stream().anyMatch(it -> it.clashesWith(candidate, geometry));
  }

  boolean oneIsTrue(String one, String other) {
    return oneIsTrue.contains(Set.of(one, other));
  }

  boolean rulesOut(String one, String other) {
    return rulesOut.contains(List.of(one, other));
  }

  /** Notes what the sentence says, and gives the removals that it shows. */
  List<Literal> takeIn(SentenceOnBoard said) {
    Stream<Candidate> removed = Stream.empty();
    switch (said.key()) {
      case "colouring.start", "colouring.start-again" ->
          painted.put(Clauses.candidate(said.part("start")), said.word("colour"));
      case "narration.paint.house", "narration.paint.cell" ->
          painted.put(Clauses.candidate(said), said.word("colour"));
      case "colouring.either", "colouring.clusters-clash" ->
          oneIsTrue.add(Set.of(said.word("one"), said.word("other")));
      case "colouring.sees-both.first" ->
          rulesOut.add(List.of(said.word("one"), said.word("colour")));
      case "colouring.trap" -> removed = Stream.of(Clauses.candidate(said.part("target")));
      case "colouring.trap.more" -> removed = markedForRemoval(said).stream();
      case "colouring.clash.house",
          "colouring.clash.cell",
          "colouring.emptied",
          "colouring.sees-both.second" ->
          removed = members(said.word("colour")).stream();
      default -> {}
    }
    return removed.map(it -> Literal.of(it, false)).toList();
  }

  static List<Candidate> markedForRemoval(SentenceOnBoard said) {
    List<Candidate> marked = new ArrayList<>();
    for (Mark mark : said.beat().marks()) {
      if (mark instanceof Mark.OnCandidates on && on.role() == Role.REMOVE) {
        marked.addAll(new Literal(on.cells(), on.digits(), true).options(said.board()));
      }
    }
    return marked;
  }
}
