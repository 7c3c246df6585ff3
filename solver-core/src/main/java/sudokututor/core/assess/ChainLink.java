package sudokututor.core.assess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokututor.core.claim.Reason;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.justify.BoundedChecker;
import sudokututor.core.proof.Proof;
import sudokututor.core.proof.Truth;

/** One link of a learner's chain, held against the board. Links are numbered from 1. */
record ChainLink(
    Board board, int number, Reason.Chain.Node from, Reason.Chain.Node to, boolean strong) {
  static List<ChainLink> allOf(Board board, Reason.Chain chain) {
    return IntStream.range(0, chain.links().size())
        .mapToObj(
            at ->
                new ChainLink(
                    board,
                    at + 1,
                    chain.nodes().get(at),
                    chain.nodes().get(at + 1),
                    chain.links().get(at) == Reason.Chain.Link.STRONG))
        .toList();
  }

  /** Why the link does not hold; empty if it does. */
  Optional<Beat> flaw() {
    Optional<Beat> cause = absent(from).or(() -> absent(to));
    if (cause.isEmpty() && strong && truths().isEmpty()) {
      cause = Optional.of(whyNotStrong());
    } else if (cause.isEmpty() && !strong && !excludeEachOther()) {
      cause = Optional.of(whyNotWeak());
    }
    return cause.map(
        beat ->
            Beat.remark(
                    Message.of("eureka.fails")
                        .count("number", number)
                        .text("link", from + (strong ? "=" : "-") + to)
                        .with("cause", beat.message()))
                .marking(marks(Role.PATTERN))
                .marking(beat.marks()));
  }

  /** What makes a strong link strong: one cell, one house, or the cells of a set. None if not. */
  List<Truth> truths() {
    if (!strong) {
      return List.of();
    }
    List<List<Truth>> grounds = new ArrayList<>();
    for (House house : sharedHouses()) {
      grounds.add(Proof.ofHouses(from.digits().or(to.digits()), List.of(house)).truths());
    }
    grounds.add(
        from.digits().equals(to.digits()) ? grounds.size() : 0, Proof.ofCells(cells()).truths());
    return grounds.stream().filter(this::forceOneEnd).findFirst().orElse(List.of());
  }

  /** "If r1c6 is not 4, then r1c6 is 3." */
  Beat inWords() {
    Message link =
        Message.of("eureka.if").with("from", say(from, !strong)).with("to", say(to, strong));
    return Beat.remark(link).marking(marks(Role.SUPPOSED));
  }

  static Message say(Reason.Chain.Node node, boolean holds) {
    String form = node.needsEveryDigit() ? "set" : node.cells().size() > 1 ? "group" : "cell";
    return Message.of("eureka." + form + (holds ? ".true" : ".false"))
        .with("cells", node.cells())
        .with("digits", node.digits());
  }

  private boolean forceOneEnd(List<Truth> truths) {
    BoundedChecker checker = new BoundedChecker(board);
    for (List<Candidate> first : demands(from)) {
      for (List<Candidate> second : demands(to)) {
        if (!checker.impossible(
            checker.options(
                truths, option -> !first.contains(option) && !second.contains(option)))) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean excludeEachOther() {
    return new BoundedChecker(board)
        .impossible(Stream.concat(demands(from).stream(), demands(to).stream()).toList());
  }

  /** A node is true when a candidate of each of these lists is. */
  private List<List<Candidate>> demands(Reason.Chain.Node node) {
    Stream<DigitSet> parts =
        node.needsEveryDigit()
            ? node.digits().stream().mapToObj(DigitSet::of)
            : Stream.of(node.digits());
    return parts
        .map(
            it -> board.eliminations(node.cells(), it).stream().map(Conclusion::candidate).toList())
        .toList();
  }

  private Optional<Beat> absent(Reason.Chain.Node node) {
    DigitSet absent = node.digits().minus(board.candidates(node.cells()));
    return absent.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Statements.whyAbsent(board, new Candidate(node.cells().first(), absent.first())));
  }

  private Beat whyNotStrong() {
    DigitSet digits = from.digits().or(to.digits());
    DigitSet extra = board.candidates(cells()).minus(digits);
    if (cells().size() == 1 && !extra.isEmpty()) {
      return Beat.remark(
          Message.of("eureka.third-digit").with("cell", cells()).with("extra", extra),
          Mark.of(Role.FLAW, cells(), extra));
    }
    if (digits.size() == 1 && !sharedHouses().isEmpty()) {
      House house =
          Collections.min(
              sharedHouses(),
              Comparator.comparingInt(it -> board.places(digits.first(), it).size()));
      CellSet others = board.places(digits.first(), house).minus(cells());
      return Beat.remark(
          Message.of("eureka.third-place")
              .with("house", house)
              .with("digit", digits)
              .with("cells", others),
          Mark.of(house),
          Mark.of(Role.FLAW, others, digits));
    }
    String key = sharedHouses().isEmpty() ? "eureka.no-house" : "eureka.both-false";
    return Beat.remark(Message.of(key).with("cells", cells()));
  }

  private Beat whyNotWeak() {
    boolean apart = from.digits().equals(to.digits()) && sharedHouses().isEmpty();
    return Beat.remark(
        Message.of(apart ? "eureka.apart" : "eureka.both-true").with("cells", cells()));
  }

  private List<Mark> marks(Role role) {
    return List.of(
        Mark.of(role, from.cells(), from.digits()), Mark.of(role, to.cells(), to.digits()));
  }

  private List<House> sharedHouses() {
    return board.geometry().housesHolding(cells());
  }

  private CellSet cells() {
    return from.cells().or(to.cells());
  }
}
