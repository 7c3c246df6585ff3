package sudokututor.lessons.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.Step;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Wording;
import sudokututor.core.format.PositionLine;
import sudokututor.core.technique.Catalogue;

/** Long arguments are told briefly, on every 30th puzzle of a public collection of hard ones. */
class BrevityTest {
  private static final String LONG_ARGUMENTS =
      ".*(chain|cycle|aic|colouring|medusa|nishio|bingo|net)";

  @Test
  void chainsColouringsAndNetsAverageAtMost130Words() throws IOException {
    Path file = Path.of(System.getProperty("public.data", ""), "top1465.sdm");
    assumeTrue(Files.exists(file), "The public collection top1465.sdm is absent");
    List<String> puzzles = Files.readAllLines(file);
    List<Explanation> explanations =
        IntStream.iterate(0, at -> at < puzzles.size(), at -> at + 30)
            .mapToObj(at -> PositionLine.parse(":0000:x:" + puzzles.get(at).strip() + "::::"))
            .flatMap(puzzle -> Catalogue.full().climb(puzzle).steps().stream())
            .filter(step -> step.technique().value().matches(LONG_ARGUMENTS))
            .map(Step::explain)
            .toList();
    assertThat(explanations).hasSizeGreaterThan(100);
    for (Language language : Language.values()) {
      Wording words = language.wording();
      double mean =
          explanations.stream()
              .mapToInt(it -> it.text(words).split(" ").length)
              .average()
              .orElseThrow();
      System.out.printf("%s: %.0f words in %d steps%n", language.code(), mean, explanations.size());
      assertThat(mean).as(language.code()).isLessThanOrEqualTo(130);
    }
  }
}
