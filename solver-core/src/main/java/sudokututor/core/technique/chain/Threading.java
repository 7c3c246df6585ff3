package sudokututor.core.technique.chain;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudokututor.core.deduce.Citation;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.Placement;
import sudokututor.core.reasoning.Node;

/** Puts picked cells in order: it looks for the ways to run one chain through all of them. */
final class Threading {
  private static final int MOST_STEPS = 40_000;

  // Cells that hold many sets can be threaded in too many ways to try. But a chain seldom comes
  // back to its cells, so further searches allow only this many returns.
  private static final List<Integer> FEW_REVISITS = List.of(0, 1, 2, 4, 8);

  /** Trails that agree in these go on in much the same ways. */
  private record Stage(int start, int node, CellSet covered) {}

  private final ChainKind kind;
  private final Board board;
  private final Citation cited;
  private final List<Conclusion> aims;
  private final LinkGraph graph;
  private final Trail trail;
  private final int soundArcs;
  private final Set<Stage> tried = new HashSet<>();
  private int steps;
  private int start;
  private boolean thorough = true;
  private boolean satisfied;
  private @Nullable Chain best;
  private int bestScore = -1;
  private List<Link> longest = List.of();
  private int longestCover;

  /** A chain may use one of the doubtful links, which only look strong, and any sound ones. */
  Threading(
      ChainKind kind,
      Board board,
      Citation cited,
      List<Conclusion> aims,
      List<Link> sound,
      List<Link> doubtful) {
    this.kind = kind;
    this.board = board;
    this.cited = cited;
    this.aims = aims;
    graph =
        new LinkGraph(
            board.geometry(),
            Stream.concat(sound.stream(), doubtful.stream()).toList(),
            kind.hasOneDigit());
    trail = new Trail(graph);
    soundArcs = 2 * sound.size();
    search(Integer.MAX_VALUE);
    thorough = false;
    boolean cutShort = steps < 0 && doubtful.isEmpty();
    for (int revisits : FEW_REVISITS) {
      if (cutShort && !satisfied) {
        search(revisits);
      }
    }
  }

  private void search(int revisits) {
    steps = MOST_STEPS;
    tried.clear();
    // The steps may run out, so the ends that could give the first aim have their turn first.
    List<Integer> starts =
        IntStream.range(0, graph.size())
            .boxed()
            .sorted(Comparator.comparing(node -> !servesFirstAim(graph.node(node))))
            .toList();
    for (int node : starts) {
      start = node;
      extend(node, CellSet.EMPTY, revisits, true);
    }
  }

  /** The chain through all the cells that is most likely to be the one meant. */
  Optional<Chain> best() {
    return Optional.ofNullable(best);
  }

  /** The run of links that takes in most cells. */
  List<Link> longest() {
    return longest;
  }

  private boolean servesFirstAim(Node node) {
    if (aims.isEmpty()) {
      return false;
    }
    Conclusion aim = aims.get(0);
    return aim instanceof Placement
        ? node.equals(Node.of(aim.digit(), aim.cell()))
        : node.excludes(aim.candidate(), board.geometry());
  }

  private void extend(int node, CellSet covered, int revisits, boolean mayDoubt) {
    for (int arc : graph.arcs(node)) {
      int head = graph.head(arc);
      CellSet own = graph.link(arc & ~1).cells();
      int left = revisits - own.and(covered).size();
      boolean returns = trail.returnsBy(arc);
      if ((mayDoubt || arc < soundArcs)
          && left >= 0
          && (returns || trail.avoids(graph.node(head)))
          && steps-- > 0) {
        CellSet cells = covered.or(own);
        trail.push(arc);
        weigh(cells);
        if (!returns
            && trail.length() < Chain.MOST_LINKS
            && (thorough || tried.add(new Stage(start, head, cells)))) {
          crossWeakLink(head, cells, left, mayDoubt && arc < soundArcs);
        }
        trail.pop();
      }
    }
  }

  private void crossWeakLink(int node, CellSet covered, int revisits, boolean mayDoubt) {
    for (int next : graph.weak(node)) {
      if (trail.avoids(graph.node(next))) {
        extend(next, covered, revisits, mayDoubt);
      }
    }
  }

  private void weigh(CellSet covered) {
    if (covered.size() > longestCover) {
      longestCover = covered.size();
      longest = trail.links();
    }
    CellSet spare = cited.cells().minus(covered);
    if (spare.size() <= 1) {
      kind.chainOf(trail.links(), board.geometry()).ifPresent(chain -> offer(chain, spare));
    }
  }

  /** One cell may be left over if it is a target: a nice loop is drawn through its target. */
  private void offer(Chain chain, CellSet spare) {
    List<Conclusion> conclusions = chain.conclusions(board);
    if (!spare.isEmpty()
        && (chain.shape() != Chain.Shape.OPEN
            || conclusions.stream().noneMatch(it -> spare.contains(it.cell())))) {
      return;
    }
    int score = 0;
    for (boolean merit :
        new boolean[] {
          aims.stream().allMatch(aim -> gives(conclusions, aim)),
          aims.stream().anyMatch(aim -> gives(conclusions, aim)),
          !conclusions.isEmpty(),
          spare.isEmpty(),
          chain.digits().equals(cited.digits()),
          conclusions.size() == aims.size() && conclusions.containsAll(aims),
          chain.shape() == Chain.Shape.RETURNING
        }) {
      score = 2 * score + (merit ? 1 : 0);
    }
    score =
        (score * Cell.LIMIT + conclusions.size()) * Cell.LIMIT
            - chain.links().size()
            + Chain.MOST_LINKS;
    if (score > bestScore) {
      best = chain;
      bestScore = score;
      satisfied = !conclusions.isEmpty() && aims.stream().allMatch(aim -> gives(conclusions, aim));
    }
  }

  /** Whether the aim is among the conclusions, or comes with a placement that is. */
  boolean gives(List<Conclusion> conclusions, Conclusion aim) {
    return conclusions.contains(aim)
        || (aim instanceof Elimination
            && conclusions.stream()
                .anyMatch(
                    it ->
                        it instanceof Placement
                            && it.candidate().clashesWith(aim.candidate(), board.geometry())));
  }
}
