package sudokututor.core.technique.forcing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.technique.Fixture;

class ForcingChainTest {
  private static final String TWO_CHAINS =
      ":0000:x:+26+1+584.9.8+3+4+9+7+62+155+7+93+21...+3.76+1+54...5...71..1.....+5.."
          + "..+5.4+3+9.1..3+1+69.5.9+1.7+5....:278 878 489:::";
  private static final String THREE_CANDIDATES =
      ":0000:x:1+4...38....5..24.3..946..+5+15.42...1.....+49..5.2....3.+4.78....42.."
          + "...+4.+3+84.....976:713 918 751 658 761 866 668 392 395:::";
  private static final String THREE_PLACES =
      ":0000:x:.4.+81.3.5..54+6...+11..23+5.+4.276+9+5+3+81+4...+7+2+6+9+5+3+5..+148."
          + "7....+5+7+14.....+3925...5.68+41..:713 739 853 671 872 972 273 278 878 783 883 689:::";

  @Test
  void aDigitChainFollowsOneCandidateBothWays() {
    Fixture chain = Fixture.of("digit-forcing-chain", TWO_CHAINS);

    assertThat(chain.finds()).contains("r3c7<>8", "r3c7=6");
    assertThat(chain.answersFor("r7c8,r8c7,r9c7,r3c7 7", "r3c7<>8"))
        .isEqualTo(
            "match: We show that r3c7 cannot be 8, whether r7c8 is 7 or not. Case 1 "
                + "of 2: r7c8 is 7. r8c7 sees that 7, so it is 8. r3c7 sees that 8, so it "
                + "cannot be 8. Case 2 of 2: r7c8 is not 7. Then it is 6. r9c7 sees that 6, "
                + "so column 7 has its 6 in r3c7. r3c7 is taken by the 6, so it cannot be "
                + "8. Every case gets there. So r3c7 cannot be 8.");
  }

  @Test
  void oneCaseAloneProvesNothing() {
    Fixture chain = Fixture.of("digit-forcing-chain", TWO_CHAINS);

    assertThat(chain.finds()).doesNotContain("r7c1=7");
    assertThat(chain.answersFor("r7c8,r7c1 7", "r7c1=7"))
        .startsWith("flawed: Through those cells, the chains do not all show that r7c1 is 7.");
    assertThat(chain.answers("r7c8,r8c7 7")).startsWith("incomplete: The cases do not all agree");
  }

  @Test
  void aNishioRemovesOnlyItsSupposition() {
    Fixture nishio = Fixture.of("nishio", TWO_CHAINS);
    String cited = "r3c7,r9c7,r7c8,r8c7";

    assertThat(nishio.finds()).contains("r3c7<>8").noneMatch(found -> found.contains("="));
    assertThat(nishio.answersFor(cited + " 8", "r3c7<>8"))
        .isEqualTo(
            "match: We show that r3c7 cannot be 8: two chains from that 8 contradict "
                + "each other. Suppose that r3c7 is 8. With r3c7 taken, column 7 has its 6 "
                + "in r9c7. r7c8 sees that 6, so it is 7. r8c7 sees the 8 in r3c7, so it is "
                + "7. r7c8 sees that 7, so it cannot be 7. But we found that r7c8 is 7. The "
                + "supposition was wrong. So r3c7 cannot be 8.");
    assertThat(nishio.objects(cited + " 8", "r7c8<>7")).contains("its supposition was wrong");
    assertThat(nishio.answers(cited)).startsWith("incomplete: Which digit");
  }

  @Test
  void aCellChainNeedsEveryCandidate() {
    Fixture chain = Fixture.of("cell-forcing-chain", THREE_CANDIDATES);

    assertThat(chain.finds()).contains("r1c9=7").doesNotContain("r3c2=3");
    assertThat(chain.answersFor("r4c6,r4c7,r4c9,r3c6,r3c7,r1c9", "r1c9=7"))
        .startsWith("match: r4c6 must be 6, 7 or 8.");
    assertThat(chain.answersFor("r2c1,r2c2,r3c2", "r3c2=3"))
        .startsWith("flawed: One case is left over: r2c1 could be 7.");
  }

  @Test
  void aUnitChainNeedsEveryPlace() {
    Fixture chain = Fixture.of("unit-forcing-chain", THREE_PLACES);

    assertThat(chain.finds()).contains("r8c9=7").doesNotContain("r2c1<>8");
    assertThat(chain.answersFor("r3c2,r3c3,r3c9,r5c1,r5c2,r8c1,r9c3,r8c9 8", "r8c9=7"))
        .startsWith("match: Row 3 must put its 8 in r3c2, r3c3 or r3c9.");
    assertThat(chain.answersFor("r3c2,r3c3,r3c9 8", "r2c1<>8"))
        .startsWith("flawed: One case is left over: r3c9 could be 8.");
  }

  @Test
  void aHeapOfCellsIsNoChain() {
    Fixture chain = Fixture.of("cell-forcing-chain", THREE_CANDIDATES);

    assertThat(chain.answersFor(chain.board().emptyCells().toString(), "r1c9=7"))
        .startsWith("flawed:")
        .contains("play no part");
  }
}
