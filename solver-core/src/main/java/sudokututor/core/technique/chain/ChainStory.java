package sudokututor.core.technique.chain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Stage;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.House;
import sudokututor.core.reasoning.Node;
import sudokututor.core.technique.engine.Marks;

/** Tells a chain: hints towards it, then one strong link at a time, then what its ends rule out. */
record ChainStory(ChainKind kind, Board board, Chain chain) {
  Explanation tell() {
    List<Beat> beats = new ArrayList<>();
    beats.add(kind.id().announce());
    beats.add(where());
    beats.add(digits());
    beats.add(pattern());
    for (int at = 0; at < chain.links().size(); at++) {
      beats.add(step(at));
    }
    beats.addAll(ending());
    beats.add(result());
    return new Explanation(beats);
  }

  private Beat where() {
    House start = homeOf(chain.links().get(0));
    House end = homeOf(chain.links().get(chain.links().size() - 1));
    boolean twoEnds = chain.shape() == Chain.Shape.OPEN && !start.equals(end);
    Message hint =
        shaped(twoEnds ? "where.both" : "where." + shape()).with("start", start).with("end", end);
    return new Beat(Stage.WHERE, hint, Marks.on(twoEnds ? List.of(start, end) : List.of(start)));
  }

  private House homeOf(Link link) {
    if (link instanceof Link.InHouse inHouse) {
      return inHouse.house();
    }
    return link instanceof Link.InSet
        ? board.geometry().housesHolding(link.cells()).get(0)
        : board.geometry().houseOf(House.Kind.BOX, link.cells().first());
  }

  private Beat digits() {
    Message hint =
        Message.of("chain.digits")
            .with("digits", chain.digits())
            .with("start", ChainStory.say(chain.first(), false));
    return new Beat(Stage.DIGITS, hint, Mark.of(Role.DENIED, chain.first()));
  }

  private Beat pattern() {
    List<String> stops = new ArrayList<>();
    for (Link link : chain.links()) {
      List<CellSet> parts =
          link instanceof Link.InHouse
              ? List.of(link.from().cells(), link.to().cells())
              : List.of(link.cells());
      parts.stream().map(ChainStory::stop).forEach(stops::add);
    }
    Message route = shaped("route." + shape()).items("stops", stops.stream().distinct().toList());
    String links = kind == ChainKind.XY_CHAIN ? "cells" : kind.needsGroup() ? "groups" : "plain";
    return new Beat(Stage.PATTERN, both(route, Message.of("chain.links." + links)), chain.marks());
  }

  private static String stop(CellSet cells) {
    return cells.stream().map(Cell::toString).collect(Collectors.joining("+"));
  }

  /** The weak link that leads to a strong link, and then that strong link. */
  private Beat step(int at) {
    Link link = chain.links().get(at);
    List<Mark> marks = new ArrayList<>(chain.marks());
    for (Link walked : chain.links().subList(0, at + 1)) {
      marks.add(Mark.of(Role.DENIED, walked.from()));
      marks.add(Mark.of(Role.SUPPOSED, walked.to()));
    }
    Message lead = Message.of("chain.suppose").with("start", ChainStory.say(link.from(), false));
    if (at > 0) {
      Node before = chain.links().get(at - 1).to();
      lead = weak(before, link.from());
      if (before.digit() == link.from().digit()) {
        marks.add(Mark.of(sharedHouse(before, link.from())));
      }
    }
    if (!(link instanceof Link.InCell)) {
      marks.add(Mark.of(homeOf(link)));
    }
    return new Beat(Stage.WHY, both(lead, strong(link)), marks);
  }

  private Message weak(Node on, Node off) {
    if (on.digit() != off.digit()) {
      return Message.of("chain.weak.cell")
          .with("cell", on.cells())
          .digit("digit", on.digit())
          .digit("other", off.digit());
    }
    return Message.of("chain.weak.house")
        .with("cells", on.cells())
        .digit("digit", on.digit())
        .with("house", sharedHouse(on, off))
        .with("off", ChainStory.say(off, false));
  }

  private House sharedHouse(Node one, Node other) {
    return board.geometry().housesHolding(one.cells().or(other.cells())).get(0);
  }

  private Message strong(Link link) {
    String ground = link instanceof Link.InCell ? "cell" : "house";
    return Message.of("chain.strong." + (link instanceof Link.InSet ? "set" : ground))
        .with("house", homeOf(link))
        .with("set", link.cells())
        .count("size", link.cells().size())
        .with("rest", board.candidates(link.cells()).without(link.from().digit()))
        .with("cells", link.to().cells())
        .digit("digit", link.to().digit())
        .with("on", ChainStory.say(link.to(), true));
  }

  private List<Beat> ending() {
    Message ends =
        Message.of("chain.ends." + shape())
            .with("denied", ChainStory.say(chain.first(), false))
            .with("first", ChainStory.say(chain.first(), true))
            .with("last", ChainStory.say(chain.last(), true));
    List<Beat> beats = new ArrayList<>();
    if (chain.shape() == Chain.Shape.LOOP) {
      List<Mark> sides = new ArrayList<>(chain.marks());
      for (Link link : chain.links()) {
        sides.add(Mark.of(Role.GROUP_A, link.from()));
        sides.add(Mark.of(Role.GROUP_B, link.to()));
      }
      beats.add(new Beat(Stage.WHY, ends, sides));
    } else {
      beats.add(new Beat(Stage.WHY, ends, marksOf(new Chain.Ends(chain.first(), chain.last()))));
    }
    if (chain.shape() != Chain.Shape.RETURNING || chain.first().isGroup()) {
      chain.ends().forEach(pair -> beats.addAll(clashes(pair)));
    }
    return beats;
  }

  /** Why the targets of two ends lose whichever of them is true. */
  private List<Beat> clashes(Chain.Ends ends) {
    List<Conclusion> targets = chain.removedBy(ends, board);
    Node one = ends.one();
    Node other = ends.other();
    if (targets.isEmpty()) {
      return List.of();
    }
    if (one.digit() == other.digit()) {
      return List.of(clash("seen", ends, targets));
    }
    if (one.excludes(other, board.geometry())) {
      return List.of(clash("cell", ends, targets));
    }
    return targets.stream()
        .map(it -> clash("mixed", it.digit() == one.digit() ? ends.swapped() : ends, List.of(it)))
        .toList();
  }

  private Beat clash(String how, Chain.Ends ends, List<Conclusion> targets) {
    CellSet cells = CellSet.of(targets.stream().map(Conclusion::cell).toList());
    Message why =
        Message.of("chain.clash." + how)
            .with("targets", cells)
            .with("ends", ends.one().cells().or(ends.other().cells()))
            .digit("own", ends.one().digit())
            .digit("digit", ends.other().digit())
            .with("other", ChainStory.say(ends.other(), true));
    return new Beat(Stage.WHY, why, marksOf(ends))
        .marking(targets.stream().map(it -> Mark.of(Role.NAMED, it.cell())).toList());
  }

  private List<Mark> marksOf(Chain.Ends ends) {
    List<Mark> marks = new ArrayList<>(chain.marks());
    marks.add(Mark.of(Role.PIVOT, ends.one()));
    marks.add(Mark.of(Role.PIVOT, ends.other()));
    return marks;
  }

  private Beat result() {
    Beat result = Statements.result(chain.conclusions(board), chain.marks());
    Message written = Message.of("chain.notation").text("chain", chain.notation());
    return new Beat(Stage.RESULT, both(result.message(), written), result.marks());
  }

  private Message shaped(String part) {
    return Message.of("chain." + part).count("links", chain.links().size());
  }

  private String shape() {
    return switch (chain.shape()) {
      case OPEN -> "open";
      case LOOP -> "loop";
      case RETURNING -> "returning";
    };
  }

  private static Message both(Message first, Message second) {
    return Message.of("chain.sentences").phrases("parts", List.of(first, second));
  }

  static Message say(Node node, boolean holds) {
    return Message.of("chain." + (node.isGroup() ? "group" : "cell") + (holds ? ".true" : ".false"))
        .with("cells", node.cells())
        .digit("digit", node.digit());
  }
}
