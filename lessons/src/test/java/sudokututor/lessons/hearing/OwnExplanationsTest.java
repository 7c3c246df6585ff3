package sudokututor.lessons.hearing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.Board;
import sudokututor.core.judge.Judge;
import sudokututor.core.judge.Judgement;
import sudokututor.core.judge.Verdict;
import sudokututor.core.reading.ClaimReader;
import sudokututor.core.reading.ClaimReading;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.dialogue.Typing;
import sudokututor.lessons.language.Language;

/** What the tutor says of a chain or a net is a valid claim when a learner types it back. */
class OwnExplanationsTest {
  private static final int POSITIONS = Integer.getInteger("positions", 3);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x-chain",
        "xy-chain",
        "x-cycle",
        "grouped-x-cycle",
        "aic",
        "grouped-aic",
        "als-chain",
        "digit-forcing-chain",
        "nishio",
        "cell-forcing-chain",
        "unit-forcing-chain",
        "bowmans-bingo",
        "forcing-net"
      })
  void areAcceptedInBothLanguages(String technique) {
    SoftAssertions softly = new SoftAssertions();
    int tried = 0;
    for (Board board : Hearing.positions(technique, POSITIONS)) {
      Deduction step = Catalogue.get(technique).findFirst(new Analysis(board)).orElseThrow();
      Judge judge = new Judge(board);
      for (Language language : Language.values()) {
        String text = step.explain().text(language.wording());
        if (text.length() <= ClaimReader.MAX_LENGTH) {
          tried++;
          ClaimReading reading = Typing.read(text, board, Optional.empty());
          Judgement judgement = judge.judge(reading);
          softly
              .assertThat(judgement.verdict())
              .withFailMessage("%s%n%s%n%s", board, text, judgement.text(Wording.english()))
              .isEqualTo(Verdict.VALID);
          if (reading instanceof ClaimReading.Read read) {
            softly
                .assertThat(read.claim().conclusions())
                .as(text)
                .containsExactlyInAnyOrderElementsOf(step.conclusions());
          }
        }
      }
    }
    softly.assertAll();
    assertThat(tried).as("explanations within the length limit").isPositive();
  }
}
