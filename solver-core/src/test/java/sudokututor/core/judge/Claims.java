package sudokututor.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import sudokututor.core.claim.Claim;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Step;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Slide;
import sudokututor.core.explain.Wording;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Geometry;
import sudokututor.core.proof.ProofChecker;
import sudokututor.core.reading.ClaimReader;
import sudokututor.core.reading.ClaimReading;
import sudokututor.core.search.Solutions;

/** Positions and shortcuts for the tests of claims. */
final class Claims {
  static final Wording WORDS = Wording.english();
  static final ClaimReader READER = new ClaimReader(List.of(WORDS));
  static final Board CLASSIC =
      PositionLine.parse(
          "530070000600195000098000060800060003400803001700020006060000280000419005000080079");

  private Claims() {}

  static Claim read(String text, Geometry geometry) {
    ClaimReading reading = READER.read(text, geometry);
    assertThat(reading).as(text).isInstanceOf(ClaimReading.Read.class);
    return ((ClaimReading.Read) reading).claim();
  }

  static Judgement judge(Board board, String text) {
    return new Judge(board).judge(read(text, board.geometry()));
  }

  /** An empty board less these candidates, on which only what a pattern forces is true. */
  static Board without(String eliminations) {
    return Board.empty(Geometry.NINE).apply(read(eliminations, Geometry.NINE).conclusions());
  }

  static List<String> said(List<Slide> slides) {
    return slides.stream().map(slide -> WORDS.say(slide.beat().message())).toList();
  }

  /** Replays the steps, checking each proof, and returns the position that they reach. */
  static Board replay(Board start, List<Step> steps) {
    Board board = start;
    for (Step step : steps) {
      assertThat(step.conclusions()).isNotEmpty();
      assertThat(step.explain().text(WORDS)).isNotBlank();
      for (Conclusion conclusion : step.conclusions()) {
        assertThat(board.has(conclusion.candidate())).as("%s is news", conclusion).isTrue();
        assertThat(Solutions.exist(board.apply(conclusion.opposite()))).isFalse();
        if (step instanceof Deduction deduction) {
          assertThat(ProofChecker.proves(board, deduction.proof(), conclusion)).isTrue();
        } else {
          assertThat(step.technique()).isEqualTo(TechniqueId.SEARCH);
        }
      }
      board = board.apply(step.conclusions());
    }
    return board;
  }
}
