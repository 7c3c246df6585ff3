package sudokututor.core.claim;

import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;

/** Why a learner believes a claim. */
public sealed interface Reason {
  /** Cells, digits and houses, with or without the name of a technique. */
  record Cited(Optional<TechniqueId> technique, Citation citation) implements Reason {}

  /** A chain as Eureka notation writes it: each link joins a node to the next. */
  record Chain(List<Node> nodes, List<Link> links) implements Reason {
    public Chain {
      nodes = List.copyOf(nodes);
      links = List.copyOf(links);
      if (nodes.size() != links.size() + 1) {
        throw new IllegalArgumentException("A chain has one more node than it has links");
      }
    }

    /** The chain's cells and digits, by which a technique can recognise it as one of its own. */
    public Citation citation() {
      return citationOf(nodes);
    }

    public static Citation citationOf(List<Node> nodes) {
      return Citation.of(
          nodes.stream().map(Node::cells).reduce(CellSet.EMPTY, CellSet::or),
          nodes.stream().map(Node::digits).reduce(DigitSet.EMPTY, DigitSet::or));
    }

    /**
     * The statement that a digit is in one of these cells. With several digits, all of them are in
     * the cells; if they cannot all fit, one of them is.
     */
    public record Node(DigitSet digits, CellSet cells) {
      public boolean needsEveryDigit() {
        return digits.size() > 1 && digits.size() <= cells.size();
      }

      @Override
      public String toString() {
        return "(" + digits + ")" + cells;
      }
    }

    /** What a link says of its two nodes. */
    public enum Link {
      /** At least one is true. */
      STRONG,
      /** At most one is true. */
      WEAK
    }
  }
}
