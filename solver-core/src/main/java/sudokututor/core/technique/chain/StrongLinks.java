package sudokututor.core.technique.chain;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;
import sudokututor.core.reasoning.Node;
import sudokututor.core.technique.engine.AlmostLockedSetIndex;
import sudokututor.core.technique.engine.FishLines;

/** Gathers the strong links that lie wholly within some cells and have these digits at each end. */
record StrongLinks(Board board, CellSet within, DigitSet digits) {

  /** Each link in one direction, the plainest kinds first. */
  List<Link> from(Set<LinkSource> sources) {
    List<Link> links = new ArrayList<>();
    if (sources.contains(LinkSource.CELLS)) {
      addCells(links);
    }
    if (sources.contains(LinkSource.HOUSES)) {
      addHouses(links, sources.contains(LinkSource.GROUPS));
    }
    return links;
  }

  private void addCells(List<Link> links) {
    for (Cell cell : within) {
      DigitSet pair = board.candidates(cell);
      if (pair.size() == 2 && digits.containsAll(pair)) {
        int low = pair.first();
        links.add(new Link.InCell(Node.of(low, cell), Node.of(pair.without(low).first(), cell)));
      }
    }
  }

  private void addHouses(List<Link> links, boolean groups) {
    for (int digit : digits) {
      CellSet everywhere = board.places(digit);
      if (!everywhere.intersects(within)) {
        continue;
      }
      for (int index = 0; index < board.geometry().houseCount(); index++) {
        House house = board.geometry().house(index);
        int count = everywhere.countIn(house.cells());
        if (count < 2 || (count > 2 && !groups)) {
          continue;
        }
        CellSet places = everywhere.and(house.cells());
        if (count == 2 && within.containsAll(places)) {
          Node first = Node.of(digit, places.first());
          links.add(new Link.InHouse(first, new Node(digit, places.minus(first.cells())), house));
        } else if (within.containsAll(places)) {
          addGroups(links, digit, house, places);
        }
      }
    }
  }

  /** A line's places may fall into two boxes, and a box's into two lines. */
  private void addGroups(List<Link> links, int digit, House house, CellSet places) {
    if (house.kind() != House.Kind.BOX) {
      split(links, new Node(digit, places), house, House.Kind.BOX, House.Kind.BOX);
      return;
    }
    Node all = new Node(digit, places);
    for (House.Kind one : FishLines.KINDS) {
      split(links, all, house, one, House.Kind.ROW);
      split(links, all, house, one, House.Kind.COLUMN);
    }
  }

  private void split(List<Link> links, Node all, House house, House.Kind one, House.Kind other) {
    Geometry geometry = board.geometry();
    CellSet untried = all.cells();
    while (!untried.isEmpty()) {
      CellSet part = all.cells().and(geometry.houseOf(one, untried.first()).cells());
      CellSet rest = all.cells().minus(part);
      if (!rest.isEmpty() && geometry.houseOf(other, rest.first()).cells().containsAll(rest)) {
        links.add(
            new Link.InHouse(new Node(all.digit(), part), new Node(all.digit(), rest), house));
      }
      untried = untried.minus(part);
    }
  }

  /** The links between any two digits of each set, the smallest sets first. */
  List<Link> inSets(AlmostLockedSetIndex sets) {
    List<Link> links = new ArrayList<>();
    for (int set = 0; set < sets.count(); set++) {
      if (sets.size(set) > 1) {
        addSet(links, sets, set);
      }
    }
    return links;
  }

  private void addSet(List<Link> links, AlmostLockedSetIndex sets, int set) {
    List<Node> nodes = new ArrayList<>();
    for (int digit : new DigitSet(sets.digitBits(set)).and(digits)) {
      Node node = new Node(digit, sets.places(set, digit));
      // A group that nothing sees can neither continue a chain nor end one usefully.
      if (!node.isGroup() || !sets.seeing(set, digit).isEmpty()) {
        nodes.forEach(earlier -> links.add(new Link.InSet(earlier, node, sets.cells(set))));
        nodes.add(node);
      }
    }
  }
}
