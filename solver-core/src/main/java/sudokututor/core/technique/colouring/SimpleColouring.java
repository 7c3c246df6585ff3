package sudokututor.core.technique.colouring;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.deduce.TechniqueId;

/** One cluster of one digit: a colour clashes with itself, or a candidate sees both colours. */
final class SimpleColouring implements Colouring {
  private static final TechniqueId ID = new TechniqueId("simple-colouring");

  @Override
  public TechniqueId id() {
    return ID;
  }

  @Override
  public boolean spansDigits() {
    return false;
  }

  @Override
  public List<ColouringDeduction> steps(List<Cluster> clusters) {
    List<ColouringDeduction> steps = new ArrayList<>();
    for (Cluster cluster : clusters) {
      if (cluster.size() >= Cluster.FEWEST) {
        ColouredCluster painted = cluster.painted(0);
        painted
            .outcome(false)
            .ifPresent(outcome -> steps.add(new ColouringDeduction(ID, List.of(painted), outcome)));
      }
    }
    return steps;
  }
}
