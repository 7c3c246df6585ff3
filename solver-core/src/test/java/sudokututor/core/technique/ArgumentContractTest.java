package sudokututor.core.technique;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.proof.Truth;
import sudokututor.core.reasoning.Branch;
import sudokututor.core.reasoning.Flaw;
import sudokututor.core.reasoning.Inference;
import sudokututor.core.reasoning.Link;
import sudokututor.core.reasoning.Literal;
import sudokututor.core.reasoning.Node;
import sudokututor.core.reasoning.Reasoning;
import sudokututor.core.reasoning.ReasoningChecker;

/** What every technique that argues by links must do. */
class ArgumentContractTest {
  private static final List<String> BY_LINKS =
      List.of(
          ("skyscraper two-string-kite turbot-fish empty-rectangle remote-pair xy-wing xyz-wing "
                  + "chute-remote-pair w-wing m-wing "
                  + "simple-colouring multi-colouring 3d-medusa x-cycle x-chain "
                  + "xy-chain grouped-x-cycle aic grouped-aic als-xz als-xy-wing als-chain death-blossom "
                  + "kraken-fish digit-forcing-chain nishio cell-forcing-chain unit-forcing-chain "
                  + "bowmans-bingo forcing-net nested-forcing-net")
              .split(" "));
  private static final Map<TechniqueId, List<SamplePositions.Hit>> HITS = new HashMap<>();

  static List<TechniqueId> techniques() {
    return BY_LINKS.stream().map(TechniqueId::new).toList();
  }

  private static List<SamplePositions.Hit> hits(TechniqueId id) {
    return HITS.computeIfAbsent(id, SamplePositions::hits);
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void theArgumentProvesItsConclusionsAndNotTheirOpposites(TechniqueId id) {
    for (SamplePositions.Hit hit : hits(id)) {
      Reasoning argument = hit.step().argument().orElseThrow();
      List<Conclusion> conclusions = hit.step().conclusions();
      assertThat(ReasoningChecker.firstFlaw(hit.board(), argument, conclusions)).isEmpty();
      assertThat(
              ReasoningChecker.firstFlaw(
                  hit.board(), argument, List.of(conclusions.get(0).opposite())))
          .containsInstanceOf(Flaw.Unproved.class);
    }
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void everyLinkHoldsOnTheBoardAsItStands(TechniqueId id) {
    for (SamplePositions.Hit hit : hits(id)) {
      assertThat(hit.step().arrows()).isNotEmpty().doesNotHaveDuplicates();
      for (Link link : hit.step().arrows()) {
        List<Literal> ends =
            List.of(Literal.of(link.from(), !link.strong()), Literal.of(link.to(), !link.strong()));
        List<Truth> truths =
            link.strong()
                ? hit.step().proof().truths().stream()
                    .filter(truth -> touches(hit.board(), truth, link))
                    .toList()
                : List.of();
        assertThat(ReasoningChecker.isImpossible(hit.board(), ends, truths))
            .as("%s", link)
            .isTrue();
      }
    }
  }

  private static boolean touches(Board board, Truth truth, Link link) {
    return board.geometry().housesHolding(link.from().cells().or(link.to().cells())).stream()
        .anyMatch(house -> truth.options(board).stream().allMatch(it -> house.contains(it.cell())));
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void linksBuildUpAndAreAllThereAtTheResult(TechniqueId id) {
    for (SamplePositions.Hit hit : hits(id)) {
      List<Beat> beats = hit.step().explain().reasoning();
      List<Link> atResult = links(beats.get(beats.size() - 1));
      assertThat(atResult).isNotEmpty();
      assertThat(beats)
          .anyMatch(
              beat ->
                  beat.marks().stream()
                      .anyMatch(it -> it instanceof Mark.OnLink on && on.current()));
      // A trial's links are rubbed out when it has failed.
      if (!id.value().equals("nested-forcing-net")) {
        for (Beat beat : beats) {
          assertThat(links(beat)).isEqualTo(atResult.subList(0, links(beat).size()));
        }
      }
    }
  }

  private static List<Link> links(Beat beat) {
    return beat.marks().stream()
        .flatMap(it -> it instanceof Mark.OnLink on ? Stream.of(on.link()) : Stream.empty())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"skyscraper", "xy-wing", "w-wing", "x-chain", "xy-chain", "aic", "grouped-aic"})
  void theLinksOfAChainJoinUpAndTakeTurns(String id) {
    for (SamplePositions.Hit hit : hits(new TechniqueId(id))) {
      List<Link> links = hit.step().arrows();
      for (int at = 1; at < links.size(); at++) {
        assertThat(links.get(at).from()).isEqualTo(links.get(at - 1).to());
        assertThat(links.get(at).strong()).isNotEqualTo(links.get(at - 1).strong());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bowmans-bingo", "forcing-net", "nested-forcing-net"})
  void aNetHasNoInferenceToSpare(String id) {
    for (SamplePositions.Hit hit : hits(new TechniqueId(id))) {
      Reasoning.Refutation net = (Reasoning.Refutation) hit.step().argument().orElseThrow();
      for (Inference dropped : net.inferences()) {
        Branch shorter =
            new Branch(
                net.branch().supposition(),
                net.inferences().stream().filter(it -> !it.equals(dropped)).toList());
        assertThat(
                ReasoningChecker.firstFlaw(
                    hit.board(),
                    new Reasoning.Refutation(shorter, net.impossible(), net.broken()),
                    hit.step().conclusions()))
            .isPresent();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"simple-colouring", "multi-colouring", "3d-medusa"})
  void aColouringPaintsOnlyWhatItsArgumentUses(String id) {
    for (SamplePositions.Hit hit : hits(new TechniqueId(id))) {
      List<Beat> beats = hit.step().explain().reasoning();
      Set<Node> argued = new HashSet<>();
      hit.step().arrows().forEach(link -> argued.addAll(List.of(link.from(), link.to())));
      assertThat(links(beats.get(beats.size() - 1)))
          .filteredOn(Link::strong)
          .allMatch(link -> argued.contains(link.to()));
    }
  }
}
