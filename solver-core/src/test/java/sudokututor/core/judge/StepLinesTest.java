package sudokututor.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.assess.Assessment;
import sudokututor.core.assess.Assessor;
import sudokututor.core.claim.Claim;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.Placement;
import sudokututor.core.justify.AllowedTechniques;
import sudokututor.core.search.Solutions;

/** Steps as other solvers and the forums write them. */
class StepLinesTest {
  @ParameterizedTest
  @CsvFileSource(resources = "step-lines.txt", delimiter = '|')
  void aRightStepIsValidUnderItsOwnName(String technique, String step, String position) {
    Board board = PositionLine.parse(position);

    Judgement judgement = Claims.judge(board, step);

    assertThat(judgement.verdict()).as(judgement.text(Claims.WORDS)).isEqualTo(Verdict.VALID);
    assertThat(judgement.text(Claims.WORDS)).doesNotContain("name was off");
    assertThat(judgement.steps().get(0).technique().value()).isEqualTo(technique);
    Claims.replay(board, judgement.steps());
  }

  @ParameterizedTest
  @CsvFileSource(resources = "step-lines.txt", delimiter = '|')
  void aStepIsNotValidForAnotherConclusion(String technique, String step, String position) {
    Board board = PositionLine.parse(position);
    Board solution = Solutions.of(board).unique().orElseThrow();
    Claim claim = Claims.read(step, Geometry.NINE);
    List<Conclusion> everything =
        board.emptyCells().stream()
            .<Conclusion>map(cell -> new Placement(cell, solution.digit(cell)))
            .toList();
    AllowedTechniques repertoire = AllowedTechniques.of(board, Solutions.of(board));

    Assessment assessment =
        new Assessor(board, repertoire).assess(claim.reason().orElseThrow(), everything);

    assertThat(assessment).as(technique).isNotInstanceOf(Assessment.Sound.class);
  }

  @Test
  void aFalseLinkOfANiceLoopIsNamed() {
    Judgement judgement = Claims.judge(Claims.CLASSIC, "r1c3 -4- r2c3 -7- r2c2 => r1c3<>1");

    assertThat(judgement.verdict()).isEqualTo(Verdict.WRONG_REASON);
    assertThat(judgement.text(Claims.WORDS)).contains("Link 2", "r2c3 can also be 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x-wing", "x-wing 4 in r2"})
  void whoeverTypesTooLittleIsNotToldToPick(String claim) {
    assertThat(Claims.judge(Claims.CLASSIC, claim).text(Claims.WORDS))
        .contains("not enough to show an X-Wing", "Name all its cells")
        .doesNotContain("Pick");
  }
}
