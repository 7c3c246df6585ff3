package sudokututor.core.reasoning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;

/** If the premises hold, so does the result. With no premises, the board alone gives it. */
public record Inference(List<Literal> premises, Literal result, Ground ground) {
  public Inference {
    premises = List.copyOf(premises);
  }

  /** Over a weak link: if the one is true, the other is false. */
  public static Inference rulingOut(Node from, Node to) {
    return new Inference(List.of(Literal.of(from, true)), Literal.of(to, false), Ground.SEES);
  }

  /**
   * The opposite of what the trial supposed. Its premises are what the trial takes from outside.
   */
  public static Inference byTrial(Reasoning.Refutation trial) {
    List<Literal> used = new ArrayList<>();
    trial.branch().inferences().forEach(inference -> used.addAll(inference.premises));
    used.addAll(trial.impossible());
    List<Literal> own = trial.branch().facts();
    List<Literal> borrowed =
        used.stream()
            .distinct()
            .filter(it -> own.stream().noneMatch(fact -> fact.implies(it)))
            .toList();
    return new Inference(
        borrowed, trial.branch().supposition().negated(), new Ground.ByTrial(trial));
  }

  /**
   * The inference as an arrow that holds on the board as it stands. There is none where the
   * premises are on several digits, since they make no node.
   */
  public Optional<Link> link() {
    if (premises.isEmpty() || result.digits().size() > 1 || ground instanceof Ground.ByTrial) {
      return Optional.empty();
    }
    DigitSet digit = premises.get(0).digits();
    CellSet cells = CellSet.EMPTY;
    for (Literal premise : premises) {
      if (premise.holds() == result.holds() || !premise.digits().equals(digit)) {
        return Optional.empty();
      }
      cells = cells.or(premise.cells());
    }
    // Denials add up to the denial of a group, but true premises do not add up to anything.
    return digit.size() > 1 || (!result.holds() && premises.size() > 1)
        ? Optional.empty()
        : Optional.of(new Link(new Node(digit.first(), cells), result.node(), result.holds()));
  }
}
