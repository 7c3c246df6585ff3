package sudokututor.tui.picture;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;

/** Finds what to draw a line round: sets of cells within one house, and the lines of a fish. */
record Outlines(MarkedBoard marked, List<House> houses, Map<Role, Hue> hues) {
  private static final Set<Role> SETS = EnumSet.range(Role.PATTERN, Role.PIVOT);

  List<Outline> all(List<Arrow> arrows) {
    List<Outline> outlines = new ArrayList<>();
    CellSet body = CellSet.EMPTY;
    CellSet fins = CellSet.EMPTY;
    DigitSet digits = DigitSet.EMPTY;
    for (Mark mark : marked.marks()) {
      if (mark instanceof Mark.OnCells whole) {
        addSet(outlines, whole.role(), whole.cells());
      } else if (mark instanceof Mark.OnCandidates some) {
        if (some.digits().size() > 1) {
          addSet(outlines, some.role(), some.cells());
        }
        if (some.role() == Role.PATTERN) {
          body = body.or(some.cells());
          digits = digits.or(some.digits());
        } else if (some.role() == Role.FIN) {
          fins = fins.or(some.cells());
        }
      }
    }
    if (digits.size() == 1 && arrows.stream().allMatch(arrow -> arrow.kind() == Arrow.Kind.AID)) {
      addFish(outlines, House.Kind.ROW, digits.first(), body, fins);
      addFish(outlines, House.Kind.COLUMN, digits.first(), body, fins);
    }
    return outlines;
  }

  private void addSet(List<Outline> outlines, Role role, CellSet cells) {
    Hue hue = hues.get(role);
    if (hue != null
        && SETS.contains(role)
        && cells.size() > 1
        && !marked.board().geometry().housesHolding(cells).isEmpty()) {
      Outline outline = new Outline(Outline.Kind.SET, hue, cells);
      if (!outlines.contains(outline)) {
        outlines.add(outline);
      }
    }
  }

  /** Two or more marked lines that run the same way, and between them hold the whole pattern. */
  private void addFish(
      List<Outline> outlines, House.Kind kind, int digit, CellSet body, CellSet fins) {
    List<House> lines = new ArrayList<>();
    CellSet covered = CellSet.EMPTY;
    for (House house : houses) {
      if (house.kind() == kind && house.cells().intersects(body)) {
        lines.add(house);
        covered = covered.or(house.cells());
      }
    }
    if (lines.size() > 1 && covered.containsAll(body)) {
      boolean base = body.or(fins).containsAll(marked.board().places(digit).and(covered));
      for (House line : lines) {
        outlines.add(
            base
                ? new Outline(Outline.Kind.BASE, Hue.usualFor(Role.PATTERN), line.cells())
                : new Outline(Outline.Kind.COVER, Hue.usualFor(Role.REMOVE), line.cells()));
      }
    }
  }
}
