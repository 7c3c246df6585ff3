package sudokututor.core.technique.uniqueness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;

/**
 * The shapes of an extended rectangle: two parallel lines joined by three rungs. The ends of the
 * rungs can change places if each rung lies in a box, or if each side does.
 */
final class ExtendedRectangleShapes {
  private static final Map<Geometry, CellSet[]> ALL =
      Arrays.stream(Geometry.values())
          .collect(
              Collectors.toUnmodifiableMap(geometry -> geometry, ExtendedRectangleShapes::list));

  private ExtendedRectangleShapes() {}

  /** The shapes that lie wholly in these cells. */
  static List<CellSet> within(CellSet cells, Geometry geometry) {
    List<CellSet> found = new ArrayList<>();
    for (CellSet shape : Objects.requireNonNull(ALL.get(geometry))) {
      if (cells.containsAll(shape)) {
        found.add(shape);
      }
    }
    return found;
  }

  private static CellSet[] list(Geometry geometry) {
    List<CellSet> found = new ArrayList<>();
    add(geometry, House.Kind.ROW, House.Kind.COLUMN, found);
    add(geometry, House.Kind.COLUMN, House.Kind.ROW, found);
    return found.toArray(new CellSet[0]);
  }

  private static void add(
      Geometry geometry, House.Kind along, House.Kind across, List<CellSet> to) {
    List<CellSet> threes = unions(geometry.houses(across), 3);

    for (CellSet sides : unions(geometry.houses(along), 2)) {
      for (CellSet rungs : threes) {
        CellSet cells = sides.and(rungs);
        int pairs = 0;
        int triples = 0;
        for (int box = 0; box < geometry.size(); box++) {
          int inBox = cells.countIn(geometry.house(box).cells());
          pairs += inBox == 2 ? 1 : 0;
          triples += inBox == 3 ? 1 : 0;
        }
        if (pairs == 3 || triples == 2) {
          to.add(cells);
        }
      }
    }
  }

  /** The cells of every choice of so many lines. */
  private static List<CellSet> unions(List<House> lines, int count) {
    if (count == 0) {
      return List.of(CellSet.EMPTY);
    }
    List<CellSet> unions = new ArrayList<>();
    for (int first = 0; first < lines.size(); first++) {
      for (CellSet rest : unions(lines.subList(first + 1, lines.size()), count - 1)) {
        unions.add(rest.or(lines.get(first).cells()));
      }
    }
    return unions;
  }
}
