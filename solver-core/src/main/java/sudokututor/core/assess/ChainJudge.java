package sudokututor.core.assess;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokututor.core.claim.Reason;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Stage;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.justify.ProvedStep;
import sudokututor.core.proof.Proof;

/** Judges a chain link by link, and then its conclusions by the proof of its strong links. */
final class ChainJudge {
  private ChainJudge() {}

  static Assessment assess(Board board, Reason.Chain chain, List<Conclusion> conclusions) {
    List<ChainLink> links = ChainLink.allOf(board, chain);
    if (links.size() > 2 * CitedTruths.MOST
        || chain.nodes().stream().anyMatch(it -> it.cells().size() > board.geometry().size())) {
      return Assessment.unsound(CitedTruths.tooLarge());
    }
    for (ChainLink link : links) {
      Optional<Beat> flaw = link.flaw();
      if (flaw.isPresent()) {
        return Assessment.unsound(flaw.get());
      }
    }
    for (int at = 1; at < links.size(); at++) {
      if (links.get(at).strong() == links.get(at - 1).strong() && !passesOn(links.get(at))) {
        Reason.Chain.Node node = links.get(at).from();
        return Assessment.unsound(
            Beat.remark(
                Message.of("eureka.not-alternating").text("node", node.toString()),
                Mark.of(Role.FLAW, node.cells(), node.digits())));
      }
    }
    CitedTruths truths =
        new CitedTruths(board, links.stream().flatMap(link -> link.truths().stream()).toList());
    if (truths.list().isEmpty() || truths.list().size() > CitedTruths.MOST) {
      return Assessment.unsound(CitedTruths.tooLarge());
    }
    Optional<Conclusion> unproved =
        conclusions.stream().filter(it -> !truths.prove(it)).findFirst();
    if (unproved.isPresent()) {
      List<Beat> causes = new ArrayList<>(List.of(outOfReach(links, unproved.get())));
      causes.addAll(truths.whyNot(unproved.get()));
      return new Assessment.Unsound(causes);
    }
    List<Conclusion> all =
        Stream.concat(conclusions.stream(), truths.consequences().stream()).distinct().toList();
    return Assessment.sound(
        new ChainName(board, links)
            .recognised(conclusions.isEmpty() ? all : conclusions)
            .filter(named -> named.conclusions().isEmpty() == all.isEmpty())
            .orElseGet(
                () ->
                    new ProvedStep(
                        ProvedStep.CITED, all, new Proof(truths.list()), inWords(links, truths))));
  }

  private static List<Beat> inWords(List<ChainLink> links, CitedTruths truths) {
    List<Beat> beats = new ArrayList<>();
    beats.add(new Beat(Stage.PATTERN, Message.of("eureka.follow"), truths.describe().marks()));
    links.forEach(link -> beats.add(link.inWords()));
    boolean strongEnds =
        links.size() % 2 == 1
            && links.stream().allMatch(it -> it.strong() == (it.number() % 2 == 1));
    if (strongEnds) {
      Reason.Chain.Node first = links.get(0).from();
      Reason.Chain.Node last = links.get(links.size() - 1).to();
      beats.add(
          Beat.remark(
              Message.of("eureka.ends")
                  .with("first", ChainLink.say(first, true))
                  .with("last", ChainLink.say(last, true)),
              Mark.of(Role.PATTERN, first.cells(), first.digits()),
              Mark.of(Role.PATTERN, last.cells(), last.digits())));
    }
    return beats;
  }

  /** Between two candidates, a strong link can stand in for a weak one. */
  private static boolean passesOn(ChainLink link) {
    return link.strong()
        && new ChainLink(link.board(), link.number(), link.from(), link.to(), false)
            .flaw()
            .isEmpty();
  }

  private static Beat outOfReach(List<ChainLink> links, Conclusion conclusion) {
    Reason.Chain.Node first = links.get(0).from();
    Reason.Chain.Node last = links.get(links.size() - 1).to();
    Message cause =
        Message.of("eureka.out-of-reach")
            .with("clause", Statements.clause(List.of(conclusion)))
            .text("first", first.toString())
            .text("last", last.toString());
    return Beat.remark(
        cause,
        Mark.of(Role.PATTERN, first.cells(), first.digits()),
        Mark.of(Role.PATTERN, last.cells(), last.digits()),
        Mark.of(Role.FLAW, conclusion.candidate()));
  }
}
