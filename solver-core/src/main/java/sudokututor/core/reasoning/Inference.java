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
    List<Literal> own = new ArrayList<>(List.of(trial.branch().supposition()));
    List<Literal> borrowed = new ArrayList<>();
    for (Inference inference : trial.inferences()) {
      borrow(inference.premises, own, borrowed);
      own.add(inference.result);
    }
    borrow(trial.impossible(), own, borrowed);
    return new Inference(borrowed, own.get(0).negated(), new Ground.ByTrial(trial));
  }

  private static void borrow(List<Literal> needed, List<Literal> own, List<Literal> borrowed) {
    for (Literal literal : needed) {
      if (literal.firstSourceIn(own) < 0 && !borrowed.contains(literal)) {
        borrowed.add(literal);
      }
    }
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
