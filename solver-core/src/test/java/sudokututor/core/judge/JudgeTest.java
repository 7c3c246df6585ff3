package sudokututor.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokututor.core.claim.Claim;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.justify.BoundedChecker;
import sudokututor.core.proof.Proof;
import sudokututor.core.proof.Truth;

class JudgeTest {
  private static final String CHAIN = "(4=3)r1c6-(3=1)r5c6-(1=6)r5c7-(6=4)r2c7";
  private static final Map<String, Board> BOARDS =
      Map.of(
          "classic", Claims.CLASSIC,
          "pair", Claims.without("r1c12<>2345678, r9c1<>1346789, r9c2<>134689"),
          "triple", Claims.without("r4c127<>134679"),
          "hidden", Claims.without("r123c56<>9, r23c4<>9"),
          "pointing", Claims.without("r13c789<>4"),
          "fish", Claims.without("r26c1245689<>4"),
          "skyscraper", Claims.without("r3c1235679<>5, r8c1235678<>5"),
          "wing", Claims.without("r7c1<>1245679, r7c5<>1245689, r8c3<>1234569"),
          "chain", Claims.without("r1c6<>1256789, r5c6<>2456789, r5c7<>2345789, r2c7<>1235789"),
          "set", Claims.without("r1c12<>456789, r1c1<>3, r5c2<>2456789"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          classic | r1c3=4 | true | The shortest way I found takes five steps
          classic | r1c3<>1 | true | Row 1 already has a 1, in r1c8
          classic | r12c3!=57 | true | The board already showed
          classic | a3<>5 | already-known | Row 1 already has a 5, in r1c1
          classic | r1c1=5 | already-known | r1c1 already holds a 5
          classic | r1c3=1 | false | Column 8 needs a 1, and has just lost its last place
          classic | r1c3=5 | false | Row 1 already has a 5
          classic | r1c1<>5 | false | r1c1 already holds a 5
          classic | r1c3=4, r1c4=2 | false | r1c4 cannot be 2
          classic | r9c7=4 | false | mean this: r7c9 is 4?
          classic | naked-single r5c5 => r5c5=5 | valid | that is a naked single
          classic | hidden single r5c5=5 | valid | it is a naked single, not a hidden single
          classic | r5c5=5 because of row 5, column 5 and box 5 | valid | a naked single
          classic | r1c6=8 because of the 8s in r3c3 and r5c4 | valid | a hidden single
          classic | r1c6=8 because of the 8 in r3c3 | wrong-reason | keep the 8 out of r1c4
          classic | naked single r1c3=4 | wrong-reason | r1c3 can still be 1, 2 or 4
          classic | hidden single 4 in box 1 => r1c3=4 | wrong-reason | can still go in r1c3, r2c2
          classic | naked pair r1c3,r2c3 | false | that is not a naked pair
          classic | naked pair | unreadable | Name all its cells
          classic | 123456789 in rows 1, 2, 3, 4 and 5 | false | too much of the board
          classic | r5c5 r7c6 r7c9 r8c8 r1c3 r2c2 | false | plays no part
          hidden | hidden single 9 in box 2 => r1c4=9 | valid | that is a hidden single
          hidden | 9 in box 2 | valid | so r1c4 is 9
          hidden | hidden single 9 in box 2 => r1c9<>9 | valid | gives more: r1c4 is 9
          hidden | naked pair r1c1,r1c2 => r1c9<>9 | wrong-reason | A hidden single shows it
          pair | naked pair r1c2,r1c1 => r1c5<>9 | valid | The same pattern gives more
          pair | r1c5 can't be 9, because of the pair in r1c1 and r1c2 | valid | a naked pair
          pair | hidden pair r1c1,r1c2 => r1c5<>9 | valid | not a hidden pair
          pair | naked pair => r1c5<>9 | true | I checked only the result
          pair | naked pair r1c1 => r1c5<>9 | wrong-reason | not complete yet
          pair | naked pair r1c1,r2c1 => r1c5<>9 | wrong-reason | Did you swap row and column
          pair | naked pair a1,b1 => e1<>9 | undetermined | mean this: r1c5 cannot be 9
          pair | naked pair r1c1,r1c2 => r5c1<>9 | undetermined | r5c1 is outside
          pair | r9c1,r9c2 => r9c5<>5 | undetermined | r9c2 can also be 7, so these two cells
          pair | r9c1,r8c5 => r1c5<>9 | wrong-reason | That satisfies the pattern
          pair | r123456789c123456789 => r1c5<>9 | wrong-reason | too much of the board
          pair | r1c123456789 => r1c5<>9 | wrong-reason | plays no part
          pair | r5c5=5, r5c4=5 | false | never all together
          triple | naked triple 258 in r4c1 r4c2 r4c7 | valid | that is a naked triple
          pointing | pointing 4 in box 3 => r2c1<>4 | valid | r2c1 cannot be 4
          fish | x-wing 4 in r2,r6 => r1c3<>4 | valid | that is an X-Wing
          fish | x-wing 4 in c2,c6 => r1c3<>4 | wrong-reason | in rows 2 and 6?
          skyscraper | 5 in r3,r8 => r1c9<>5 | valid | r1c9 cannot be 5
          skyscraper | r3c48 r8c49 => r1c9<>5 | valid | r1c9 cannot be 5
          skyscraper | (5)r3c8=r3c4-r8c4=r8c9 | valid | r1c9, r2c9, r7c8 and r9c8 cannot be 5
          skyscraper | (5)r1c7=r1c4 => r1c9<>5 | wrong-reason | in row 1 the 5 can also go in
          wing | xy-wing r7c1,r7c5,r8c3 => r8c5<>7 | valid | r8c5 cannot be 7
          wing | naked triple r7c1,r7c5,r8c3 => r8c5<>7 | valid | not a naked triple
          wing | r7c1,r7c5,r8c3 => r2c5<>7 | undetermined | r8c3
          chain | {chain} => r1c9<>4 | valid | r1c9 cannot be 4
          chain | {chain} => r9c9<>4 | undetermined | Every link holds
          chain | (4=3)r1c6-(3=1)r5c6-(1=6)r5c8 => r1c9<>4 | wrong-reason | Link 5, (1)r5c8=(6)r5c8
          chain | (4=3)r1c6-(3=1)r6c7 => r1c9<>4 | wrong-reason | Link 2, (3)r1c6-(3)r6c7
          chain | (4=3)r1c6-(3)r5c6-(3)r5c1 | false | must take turns
          chain | r1c9=4 | false | Suppose r1c9 is 4
          set | (12=3)r1c12-(3=1)r5c2 => r2c2<>1 | valid | r2c2 cannot be 1
          pointing | (4)r2c78=(4)r2c9 => r2c1<>4 | valid | There is also a simpler way
          """)
  void givesTheVerdictAndItsCause(String position, String claim, String verdict, String said) {
    Board board = BOARDS.get(position);
    Judgement judgement = Claims.judge(board, claim.replace("{chain}", CHAIN));

    assertThat(judgement.text(Claims.WORDS)).contains(said);
    assertThat(judgement.verdict().id()).isEqualTo(verdict);
    assertThat(judgement.established()).allMatch(Claims.replay(board, judgement.steps())::shows);
  }

  @Test
  void aContradictionHoldsOnlyWhatItDependsOn() {
    Board board =
        BOARDS.get("pair").apply(Claims.read("r5c5<>12345678", Geometry.NINE).conclusions());

    assertThat(Claims.said(Claims.judge(board, "r1c5=9").walkthrough()))
        .containsExactly(
            "Suppose r1c5 is 9.",
            "That breaks a rule. r5c5 has just lost its last candidate, the 9, so no digit fits there.",
            "So r1c5 cannot be 9.");
    assertThat(Claims.said(Claims.judge(board, "r1c4=9").walkthrough()))
        .containsExactly(
            "Suppose r1c4 is 9.",
            "r1c1 has just one candidate left: 1. So r1c1 is 1.",
            "That breaks a rule. r1c2 has just lost its last candidate, the 1, so no digit fits there.",
            "So r1c4 cannot be 9.");
  }

  @Test
  void establishesWhatWasClaimedOrElseWhatThePatternGives() {
    Board board = BOARDS.get("pointing");

    assertThat(Claims.judge(board, "4 in box 3 => r2c1<>4").established()).hasToString("[r2c1<>4]");
    assertThat(Claims.judge(board, "4 in box 3").established()).hasSize(6);
    assertThat(Claims.judge(board, "4 in box 9 => r2c1<>4").established()).isEmpty();
  }

  @Test
  void aPatternWithNothingLeftToRemoveIsStillThere() {
    Board board = BOARDS.get("pair");
    Board cleared = board.apply(Claims.judge(board, "r1c1 r1c2").established());
    Judgement judgement = Claims.judge(cleared, "naked pair r1c1 r1c2");

    assertThat(judgement.verdict()).isEqualTo(Verdict.VALID);
    assertThat(judgement.text(Claims.WORDS)).contains("nothing left to remove");
  }

  @Test
  void nothingIsJudgedOnABrokenPosition() {
    Judgement hidden = Claims.judge(Claims.CLASSIC.apply(Conclusion.named("r1c3=2")), "r5c5=5");
    Judgement clash = Claims.judge(Claims.CLASSIC.apply(Conclusion.named("r1c3=5")), "r5c5=5");

    assertThat(hidden.verdict()).isEqualTo(Verdict.BROKEN_POSITION);
    assertThat(Claims.said(hidden.walkthrough())).last().asString().contains("breaks a rule");
    assertThat(clash.verdict()).isEqualTo(Verdict.BROKEN_POSITION);
    assertThat(clash.text(Claims.WORDS)).contains("r1c1 and r1c3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          r1c3 | 5 | Row 1 already has a 5, in r1c1, so r1c3 cannot be 5.
          r1c3 | 1 | r1c3 cannot be 1. A hidden single shows it.
          r1c3 | 4 | Nothing rules out the 4 in r1c3.
          r1c1 | 4 | r1c1 already holds a 5.
          r1c1 | 5 | r1c1 already holds a 5.
          """)
  void answersWhyNot(String cell, int digit, String answer) {
    Judgement judgement = new Judge(Claims.CLASSIC).whyNot(new Candidate(Cell.named(cell), digit));

    assertThat(judgement.text(Claims.WORDS)).startsWith(answer);
  }

  @Test
  void aClaimOffTheBoardIsUnreadable() {
    Claim claim = Claim.bare(List.of(Conclusion.named("r9c9<>1")));

    assertThat(new Judge(Board.empty(Geometry.FOUR)).judge(claim).verdict())
        .isEqualTo(Verdict.UNREADABLE);
  }

  @Test
  void aProofThatNeedsASearchOfItsOwnRunsOutOfBudget() {
    // Nine digits cannot fit in eight cells, but showing it takes every order of eight.
    List<Truth> truths =
        Proof.ofHouses(DigitSet.upTo(9), List.of(Geometry.NINE.houseNamed("r9"))).truths();
    BoundedChecker trial = new BoundedChecker(Board.empty(Geometry.NINE));

    assertThat(trial.impossible(trial.options(truths, it -> it.cell().column() > 1))).isFalse();
    assertThat(trial.isSpent()).isTrue();
  }
}
