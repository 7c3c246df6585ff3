package sudokututor.core.narration;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sudokututor.core.reasoning.Ground;
import sudokututor.core.reasoning.Inference;
import sudokututor.core.reasoning.Literal;

/**
 * The inferences that one sentence tells, and the weak links before it, which wait to be its
 * reasons or a later sentence's. A set that gives several results does so in one sentence.
 */
record Sentence(List<Inference> weakLinks, List<Inference> told) {
  /** The last sentence tells nothing: it holds the weak links that wait for what comes after. */
  static List<Sentence> split(List<Inference> inferences, List<Literal> usedAfter) {
    boolean[] waits = new boolean[inferences.size()];
    Set<Literal> usedLater = new HashSet<>(usedAfter);
    for (int at = waits.length - 1; at >= 0; at--) {
      Inference inference = inferences.get(at);
      waits[at] = Causes.isWeakLink(inference) && usedLater.contains(inference.result());
      usedLater.addAll(inference.premises());
    }
    List<Sentence> sentences = new ArrayList<>();
    List<Inference> waiting = new ArrayList<>();
    for (int at = 0; at < waits.length; at++) {
      Inference inference = inferences.get(at);
      if (waits[at]) {
        waiting.add(inference);
      } else if (at > 0 && comeFromOneSet(inferences.get(at - 1), inference)) {
        sentences.get(sentences.size() - 1).told().add(inference);
      } else {
        sentences.add(new Sentence(waiting, new ArrayList<>(List.of(inference))));
        waiting = new ArrayList<>();
      }
    }
    sentences.add(new Sentence(waiting, List.of()));
    return sentences;
  }

  private static boolean comeFromOneSet(Inference one, Inference other) {
    return one.ground() instanceof Ground.InSet
        && one.ground().equals(other.ground())
        && one.premises().equals(other.premises());
  }
}
