package sudokututor.core.reasoning;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudokututor.core.proof.Truth;

/**
 * A whole argument. An XY-Wing, for one, is two {@link Cases} on its pivot, each a branch of two
 * inferences that ends at a pincer. A conclusion must follow at a glance from what it establishes.
 */
public sealed interface Reasoning {
  /** Its inferences in order, without those inside trials. */
  List<Inference> inferences();

  /** For each case that it leaves open, what is known in that case. */
  List<List<Literal>> outcomes();

  /** All that it takes from the rules, which makes its proof. */
  default List<Truth> truths() {
    return truthsOf(List.of(), inferences());
  }

  /** Its arrows in order, each once. */
  default List<Link> links() {
    return Link.distinct(linksOf(inferences()));
  }

  /** One deduction after another, with nothing supposed. */
  record Line(List<Inference> inferences) implements Reasoning {
    public Line {
      inferences = List.copyOf(inferences);
    }

    @Override
    public List<List<Literal>> outcomes() {
      return List.of(inferences.stream().map(Inference::result).toList());
    }
  }

  /**
   * Suppositions of which at least one is true.
   *
   * @param split the truth whose options they are; none if they are "it is" and "it is not"
   */
  record Cases(Optional<Truth> split, List<Branch> branches) implements Reasoning {
    public Cases {
      branches = List.copyOf(branches);
    }

    /** An alternating chain: either its first node is true, or its last is. */
    public static Cases ofChain(List<StrongLink> links) {
      return either(Branch.fromTrue(links.get(0).from(), List.of()), Branch.fromFalse(links));
    }

    public static Cases either(Branch one, Branch opposite) {
      return new Cases(Optional.empty(), List.of(one, opposite));
    }

    @Override
    public List<Inference> inferences() {
      List<Inference> all = new ArrayList<>();
      for (Branch branch : branches) {
        all.addAll(branch.inferences());
      }
      return all;
    }

    @Override
    public List<List<Literal>> outcomes() {
      return branches.stream().map(Branch::facts).toList();
    }

    @Override
    public List<Truth> truths() {
      return truthsOf(split.map(List::of).orElse(List.of()), inferences());
    }

    /**
     * Two cases join up into one chain, which comes back along the first and leaves by the other.
     */
    @Override
    public List<Link> links() {
      if (branches.size() != 2) {
        return Reasoning.super.links();
      }
      List<Link> links = new ArrayList<>();
      for (Link link : linksOf(branches.get(0).inferences())) {
        links.add(0, link.reversed());
      }
      fork().ifPresent(links::add);
      links.addAll(linksOf(branches.get(1).inferences()));
      return Link.distinct(links);
    }

    /** The strong link between the two options of a split. */
    public Optional<Link> fork() {
      return split.isPresent() && branches.size() == 2
          ? Optional.of(
              new Link(
                  branches.get(0).supposition().node(), branches.get(1).supposition().node(), true))
          : Optional.empty();
    }
  }

  /**
   * A supposition that leads to things which cannot all hold, and is therefore wrong.
   *
   * @param broken the truth that they leave without an option; none if they contradict each other
   */
  record Refutation(Branch branch, List<Literal> impossible, Optional<Truth> broken)
      implements Reasoning {
    public Refutation {
      impossible = List.copyOf(impossible);
    }

    /** A branch that ends by denying something that it had supposed or found. */
    public static Refutation ofSelfDenial(Branch branch) {
      return new Refutation(
          branch, List.of(branch.end().negated(), branch.end()), Optional.empty());
    }

    @Override
    public List<Inference> inferences() {
      return branch.inferences();
    }

    @Override
    public List<List<Literal>> outcomes() {
      return List.of(List.of(branch.supposition().negated()));
    }

    @Override
    public List<Truth> truths() {
      return truthsOf(broken.map(List::of).orElse(List.of()), inferences());
    }
  }

  private static List<Truth> truthsOf(List<Truth> own, List<Inference> inferences) {
    Set<Truth> truths = new LinkedHashSet<>(own);
    for (Inference inference : inferences) {
      truths.addAll(inference.ground().truths());
    }
    return List.copyOf(truths);
  }

  private static List<Link> linksOf(List<Inference> inferences) {
    List<Link> links = new ArrayList<>();
    for (Inference inference : inferences) {
      if (inference.ground() instanceof Ground.ByTrial trial) {
        links.addAll(trial.trial().links());
      } else {
        inference.link().ifPresent(links::add);
      }
    }
    return links;
  }
}
