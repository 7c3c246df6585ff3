package sudokututor.core.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokututor.core.claim.Reason;
import sudokututor.core.grid.CellSet;

/**
 * Reads chains such as {@code 3- r7c4 -9- r5c4 =9= r5c6 -3}, which name the digit of each link
 * between cells and leave out the links within a cell.
 */
final class NiceLoop {
  private static final String NODE =
      "\\[?(?<als>als:)?(?<cells>" + Eureka.CELLS + ")]?(?:\\s*+\\{\\d++})?";
  private static final Pattern FIRST =
      Pattern.compile("(?:(?<digit>\\d++)(?<sign>[=-])\\s*+)?" + NODE);
  private static final Pattern NEXT =
      Pattern.compile("\\s*+(?<sign>[=-])(?<digit>\\d)\\k<sign>\\s*+" + NODE);
  private static final Pattern LAST =
      Pattern.compile("\\s*+(?<sign>[=-])(?<digit>\\d++)(?=\\s*+(?:[=-]>|$))");

  private final Coordinates coordinates;
  private final List<Reason.Chain.Node> nodes = new ArrayList<>();
  private final List<Reason.Chain.Link> links = new ArrayList<>();
  private boolean arrivedStrongly;

  private NiceLoop(Coordinates coordinates) {
    this.coordinates = coordinates;
  }

  /** The chain that starts at this point, if one does. */
  static Optional<Eureka.Found> read(String text, int start, Coordinates coordinates)
      throws UnreadableException {
    Matcher first = FIRST.matcher(text).region(start, text.length());
    return first.lookingAt() && NEXT.matcher(text).region(first.end(), text.length()).lookingAt()
        ? Optional.of(new NiceLoop(coordinates).follow(text, first))
        : Optional.empty();
  }

  private Eureka.Found follow(String text, Matcher first) throws UnreadableException {
    CellSet start = coordinates.listed(first.group("cells"));
    if (first.group("digit") != null) {
      arrive(first, start);
    }
    CellSet here = start;
    boolean inSet = false;
    int end = first.end();
    Matcher next = NEXT.matcher(text);
    while (next.region(end, text.length()).lookingAt()) {
      // A set that has lost a digit forces the next cell as a whole, with no digit to leave by.
      if (!(inSet && next.group("sign").equals("="))) {
        leave(next, here);
      }
      inSet = next.group("als") != null;
      links.add(Eureka.link(next.group("sign")));
      here = coordinates.listed(next.group("cells"));
      arrive(next, here);
      end = next.end();
    }
    Matcher last = LAST.matcher(text).region(end, text.length());
    if (last.lookingAt()) {
      // The tail of a closed loop only repeats its first link.
      if (!node(last, here).cells().equals(start) || !node(last, here).equals(departure())) {
        leave(last, here);
      }
      end = last.end();
    }
    return new Eureka.Found(new Reason.Chain(nodes, links), end);
  }

  /** The node by which the chain leaves its first cell. */
  private Reason.Chain.Node departure() {
    return nodes.get(nodes.get(0).cells().equals(nodes.get(1).cells()) ? 1 : 0);
  }

  private void arrive(Matcher link, CellSet cells) throws UnreadableException {
    nodes.add(node(link, cells));
    arrivedStrongly = link.group("sign").equals("=");
  }

  /** A change of digit is a link within the cells, of the other kind than the one before. */
  private void leave(Matcher link, CellSet cells) throws UnreadableException {
    Reason.Chain.Node node = node(link, cells);
    if (nodes.isEmpty()) {
      nodes.add(node);
    } else if (!node.equals(nodes.get(nodes.size() - 1))) {
      links.add(arrivedStrongly ? Reason.Chain.Link.WEAK : Reason.Chain.Link.STRONG);
      nodes.add(node);
    }
  }

  private Reason.Chain.Node node(Matcher link, CellSet cells) throws UnreadableException {
    return new Reason.Chain.Node(coordinates.digits(link.group("digit")), cells);
  }
}
