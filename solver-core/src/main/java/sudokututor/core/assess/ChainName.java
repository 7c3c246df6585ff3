package sudokututor.core.assess;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokututor.core.claim.Reason;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.proof.ProofChecker;
import sudokututor.core.technique.Catalogue;

/** Tells from the links of a sound chain which technique it is. */
record ChainName(Board board, List<ChainLink> links) {
  /** The chain as its technique presents it, if that technique agrees and proves the aims. */
  Optional<Deduction> recognised(List<Conclusion> aims) {
    List<ChainLink> strong = links.stream().filter(ChainLink::strong).toList();
    List<Reason.Chain.Node> nodes =
        strong.stream().flatMap(link -> Stream.of(link.from(), link.to())).toList();
    Citation cited = Reason.Chain.citationOf(nodes);
    Analysis position = new Analysis(board);
    for (String id : likelyTechniques(strong, nodes, cited.digits())) {
      if (Catalogue.get(id).recognise(position, cited, aims) instanceof Recognition.Match match
          && aims.stream()
              .allMatch(aim -> ProofChecker.proves(board, match.deduction().proof(), aim))) {
        return Optional.of(match.deduction());
      }
    }
    return Optional.empty();
  }

  private List<String> likelyTechniques(
      List<ChainLink> strong, List<Reason.Chain.Node> nodes, DigitSet digits) {
    boolean grouped = nodes.stream().anyMatch(node -> node.cells().size() > 1);
    boolean closed = links.get(0).from().equals(links.get(links.size() - 1).to());
    boolean loop = closed && links.size() % 2 == 0;
    if (digits.size() == 1) {
      return grouped
          ? List.of("grouped-x-cycle")
          : loop ? List.of("x-cycle", "x-chain") : List.of("x-chain", "x-cycle");
    }
    boolean withinCells = strong.stream().allMatch(it -> it.from().cells().equals(it.to().cells()));
    if (!grouped) {
      return withinCells && !loop ? List.of("xy-chain", "aic") : List.of("aic");
    }
    String ofSets =
        strong.size() == 2 ? "als-xz" : strong.size() == 3 ? "als-xy-wing" : "als-chain";
    return withinCells ? List.of(ofSets, "grouped-aic") : List.of("grouped-aic");
  }
}
