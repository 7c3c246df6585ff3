package sudokututor.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.justify.DeadEnd;
import sudokututor.core.justify.Disproof;
import sudokututor.core.proof.ProofChecker;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;
import sudokututor.core.technique.SamplePositions;

/** The finer points of a judgement: which cause it gives, and what it shows step by step. */
class JudgeCausesTest {
  private static final Board PAIR = Claims.without("r1c12<>3456789");
  private static final Board POINTING = Claims.without("r13c789<>4");
  private static final Map<String, Board> BOARDS =
      Map.of(
          "classic", Claims.CLASSIC,
          "pair", PAIR,
          "pointing", POINTING,
          "spent", Claims.without("r1c12<>3456789, r1c3456789<>12, r23c123<>12"),
          "trap", Claims.without("r1c14<>3456789, r2c1<>3456789"),
          "wing", Claims.without("r1c1<>3456789, r1c5<>1456789, r5c5<>2456789"),
          "spoiled", Claims.without("r1c1<>3456789, r1c5<>1456789, r5c5<>256789"),
          "links", Claims.without("r3c1235679<>5, r8c1235678<>5, r1245679c4<>5"),
          "set", Claims.without("r1c12<>456789, r1c1<>3, r5c2<>2456789"),
          "net",
              PositionLine.parse(
                  ":0000:x:..7....9.......3.+7396....249..85.7....8..241..3......86..+2...+4..5.."
                      + "46....8.59+3+671:112 114 521 124 526 754 359 561 164 764 567 173 877 281 183 283:::"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          trap     | unique rectangle r1c1 r1c4 r2c1 r2c4 => r2c4<>1 | undetermined | relies on the puzzle having one solution
          trap     | r1c1 r1c4 r2c1 r2c4 => r2c4<>1                  | undetermined | The 1 could go in r1c1, which shares no row
          pair     | (1=3)r1c1-(3=2)r1c2 => r1c5<>1                  | wrong-reason | already ruled out 3 in r1c1
          pair     | (3=1)r1c1-(1=2)r1c2 => r1c5<>1                  | wrong-reason | already ruled out 3 in r1c1
          pair     | (1)r1c1=(1)r5c5 => r1c5<>1                      | wrong-reason | must be true, but r1c1 and r5c5 share no row
          pair     | (1)r1c1=(2)r1c2 => r1c5<>1                      | wrong-reason | can be filled so that neither is
          pair     | (1=2)r1c1-(2)r5c5                               | false        | both be true, but r1c1 and r5c5 share no row
          pair     | (1=2)r1c1-(1=2)r1c2                             | false        | no rule keeps these two apart
          pair     | naked pair r1c1 r1c2 => r5c5<>1                 | undetermined | You did find a naked pair, though
          pair     | r1c5<>1, r5c5<>1                                | undetermined | several solutions. r5c5 is
          pair     | r1c1 r1c2 r1c5 => r1c5=3                        | undetermined | without putting a 3 in r1c5
          pair     | naked pair r1c1 r1c2 => r1c5<>1, r1c1<>3        | valid        | already showed that r1c1 cannot be 3
          pair     | naked pair r1c1 r1c2 => r1c5<>1, r1c6<>2        | valid        | r1c5 cannot be 2; and r1c6 cannot be 1.
          spent    | naked pair r1c1 r1c2 => r5c5<>1                 | undetermined | it has nothing left to remove here
          wing     | (1=2)r1c1-(2=3)r1c5-(3=1)r5c5 => r5c1<>1        | valid        | that is an XY-Chain
          wing     | r1c1 r1c5 r5c5 r9c9 => r5c1<>1                  | valid        | your reasoning proves
          wing     | r1c1 r1c5 r5c5 r9c9 r8c7 r7c4 => r5c1<>1        | wrong-reason | plays no part
          spoiled  | r1c1 r1c5 r5c5 => r5c1<>1                       | undetermined | would work if r5c5 could not be 4, but it can
          links    | (5)r3c8=r3c4=r8c4=r8c9 => r1c9<>5               | valid        | that is an X-Chain
          set      | (12=3)r1c12-(3=1)r5c2 => r2c2<>1                | valid        | that is an ALS-XZ
          pointing | pointing r2c7 r2c8 r2c9 => r2c1<>4              | valid        | that is a pointing group
          pointing | (4)r2c78=(4)r2c9 => r2c1<>4                     | valid        | a pointing group: Box 3 needs a 4, and it can
          classic  | hidden single r1c6 => r1c6=8                    | valid        | that is a hidden single
          classic  | r5c5=5 because of row 5                         | wrong-reason | do not keep the 5 out of r3c5 or r7c5
          classic  | r1c6=8 because of the 5s in r3c3 and r5c4       | wrong-reason | The digit in r3c3 is 8, not 5.
          classic  | r1c3=1                                          | false        | That breaks a rule at once
          net      | 6 in r6c8,r4c2,r5c9,r5c1 => r6c8<>6             | wrong-reason | r6c8 could still be 6
          """)
  void givesTheParticularCause(String position, String claim, String verdict, String said) {
    Judgement judgement = Claims.judge(BOARDS.get(position), claim);

    assertThat(judgement.text(Claims.WORDS)).contains(said);
    assertThat(judgement.verdict().id()).isEqualTo(verdict);
  }

  @Test
  void aChainWithNoNameIsReadBackLinkByLink() {
    assertThat(Claims.said(Claims.judge(PAIR, "(1=2)r1c1-(2=1)r1c2 => r1c5<>1").walkthrough()))
        .containsSequence(
            "Case 2 of 2: r1c1 is not 1. Then it is 2.", "r1c2 sees that 2, so it is 1.");
    assertThat(Claims.said(Claims.judge(POINTING, "(4)r2c78=(4)r2c9 => r2c1<>4").walkthrough()))
        .contains("Suppose that there is no 4 in r2c7 or r2c8. Then box 3 has its 4 in r2c9.");
  }

  @Test
  void onlyWhatIsTrueAndSoundlyArguedHolds() {
    assertThat(Stream.of(Verdict.values()).filter(Verdict::holds))
        .containsExactlyInAnyOrder(Verdict.VALID, Verdict.TRUE, Verdict.ALREADY_KNOWN);
  }

  @Test
  void aRefutationThatNeedsCasesStillProvesItsPoint() {
    int byCases = 0;
    for (Board board : SamplePositions.drills(new TechniqueId("forcing-net"), 2)) {
      Board solution = Solutions.of(board).unique().orElseThrow();
      for (Conclusion removal : board.eliminations(board.emptyCells(), DigitSet.upTo(2))) {
        Optional<Disproof> refutation = Disproof.of(board, removal.opposite(), Catalogue.singles());
        if (refutation.isPresent()) {
          assertThat(solution.shows(removal)).isTrue();
          assertThat(ProofChecker.proves(board, refutation.get().proof(), removal)).isTrue();
          byCases +=
              DeadEnd.from(board, List.of(removal.opposite()), Catalogue.singles()).isEmpty()
                  ? 1
                  : 0;
        }
      }
    }
    assertThat(byCases).isPositive();
  }

  @Test
  void whatAnEarlierStepRemovedNeedsNoDigitToRuleItOut() {
    Board board =
        Board.empty(Geometry.NINE)
            .apply(Claims.read("r2c1=8, r3c7=8, r1c45<>8", Geometry.NINE).conclusions());

    assertThat(Claims.judge(board, "r1c6=8 because of the 8s in r2c1 and r3c7").verdict())
        .isEqualTo(Verdict.VALID);
  }
}
