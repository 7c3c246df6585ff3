package sudokututor.core.technique.als;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.grid.Board;
import sudokututor.core.reasoning.ReasoningChecker;
import sudokututor.core.technique.Fixture;
import sudokututor.core.technique.SamplePositions;
import sudokututor.core.technique.facts.FactCheck;

class AlsXzTest {
  private final Fixture single =
      Fixture.of(
          "als-xz",
          ":0000:x:8+9+1+6+2+7...+4+57+31+96+2+8+2+635+84+17+9+58+2.7+69.39+1..+32...+7+3..+95...+37+596+1.8.6492+5+8...1+2+8+7+4+3+5+9+6:459 467 469:::");
  private final Fixture doubly =
      Fixture.of(
          "als-xz",
          ":0000:x:..+9.32..+5.3..+17..9..2+958..+3.6.+3.+91.8.9...+6.54.+281.5.+9+6.....39+4+22.+4.+9+163+79+7+3+2+6+45+81:411 421 431 741 751 761 571 573:::");

  @Test
  void removesTheSecondSharedDigit() {
    assertThat(single.finds()).contains("r1c7<>4");
    assertThat(single.answers("r1c9,r5c9,r5c7,r6c7,r7c7")).isEqualTo("match: r1c7<>4");
  }

  @Test
  void twoLinksLockBothSets() {
    assertThat(doubly.finds()).contains("r2c1<>6 r2c4<>6 r4c5<>7");
    assertThat(doubly.explains("r2c3,r2c8,r4c3,r4c8"))
        .containsSubsequence("tied twice", "a 6 in r2c3 or r2c8", "a 7 in r4c3 or r4c8");
  }

  @Test
  void everyDoublyLinkedPairIsArguedSoundlyAndToldTruly() {
    List<Board> boards = new ArrayList<>(SamplePositions.drills(doubly.technique().id(), 6));
    boards.add(doubly.board());
    int pairs = 0;
    for (Board board : boards) {
      for (Deduction step : doubly.technique().findAll(new Analysis(board))) {
        if (step instanceof DoublyLinkedSets) {
          assertThat(
                  ReasoningChecker.firstFlaw(
                      board, step.argument().orElseThrow(), step.conclusions()))
              .isEmpty();
          new FactCheck().mustSay("als-xz.double.links").examine(board, step);
          pairs++;
        }
      }
    }
    assertThat(pairs).isGreaterThanOrEqualTo(2);
  }

  @Test
  void walksBothCases() {
    assertThat(single.explains("r1c9,r5c9,r5c7,r6c7,r7c7"))
        .isEqualTo(
            "Here are two almost locked sets: r1c9 and r5c9 (4, 5, 7), and r5c7, r6c7 "
                + "and r7c7 (2, 4, 7, 8). Each has one more candidate than cells, so it can "
                + "do without only one of its digits. Case 1 of 2: r5c9 is not 7. That "
                + "leaves r1c9 and r5c9 just 4 and 5, so r1c9 is 4. Case 2 of 2: r5c9 is 7. "
                + "r5c7 sees that 7. That leaves r5c7, r6c7 and r7c7 just 2, 4 and 8, so "
                + "there is a 4 in r5c7 or r7c7. Either way, r1c9, r5c7 or r7c7 is 4, and "
                + "r1c7 sees them all. So r1c7 cannot be 4.");
  }

  @Test
  void aPartOfThePatternIsNotWrong() {
    assertThat(single.answers("r1c9,r5c9,r5c7")).startsWith("incomplete");
  }

  @Test
  void aSharedDigitIsALinkOnlyIfAllItsPlacesSeeEachOther() {
    assertThat(single.answers("r1c9,r6c7,r7c7"))
        .doesNotStartWith("match")
        .contains("The 4 does not tie those sets");
  }

  @Test
  void countsTheCandidatesOfWhatIsNotASet() {
    assertThat(single.answers("r1c9,r6c4"))
        .doesNotStartWith("match")
        .contains("r6c4 has three candidates");
  }

  @Test
  void aSpareCellIsNotPartOfThePattern() {
    assertThat(single.answers("r1c9,r5c9,r5c7,r6c7,r7c7,r5c3")).startsWith("flawed");
  }

  @Test
  void refusesAHeapAtOnce() {
    assertThat(single.answers("r1c7,r4c4,r5c3,r8c8"))
        .startsWith("flawed: Those cells are too many or too scattered");
  }

  @Test
  void aTargetMustSeeEveryPlace() {
    assertThat(single.objects("r1c9,r5c9,r5c7,r6c7,r7c7", "r7c9<>4"))
        .isEqualTo(
            "r7c9 does not see r5c7. If the pattern's 4 is there, r7c9 can still be "
                + "4. A cell must see r1c9, r5c7 and r7c7 to lose it.");
    assertThat(single.objects("r1c9,r5c9,r5c7,r6c7,r7c7", "r8c7<>7"))
        .contains("says nothing about the 7 in r8c7");
  }
}
