package sudokututor.core.technique.engine;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.House;
import sudokututor.core.reasoning.Ground;
import sudokututor.core.reasoning.StrongLink;

/** Marks that several families of techniques make. */
public final class Marks {
  private Marks() {}

  /** These houses, and then whatever is pointed out inside them. */
  public static List<Mark> on(List<House> houses, Mark... more) {
    Mark[] all = new Mark[houses.size() + more.length];
    for (int at = 0; at < houses.size(); at++) {
      all[at] = Mark.of(houses.get(at));
    }
    System.arraycopy(more, 0, all, houses.size(), more.length);
    return List.of(all);
  }

  /** Both ends of each link, and the cells of any set, as a pattern. */
  public static List<Mark> ofLinks(List<StrongLink> links) {
    List<Mark> marks = new ArrayList<>();
    for (StrongLink link : links) {
      if (link.ground() instanceof Ground.InSet set) {
        marks.add(Mark.of(Role.PATTERN, set.cells()));
      }
      marks.add(Mark.of(Role.PATTERN, link.from()));
      marks.add(Mark.of(Role.PATTERN, link.to()));
    }
    return marks;
  }
}
