package sudokututor.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudokututor.core.assess.Assessment;
import sudokututor.core.assess.Assessor;
import sudokututor.core.claim.Claim;
import sudokututor.core.claim.ClaimText;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.deduce.Walk;
import sudokututor.core.format.PositionLine;
import sudokututor.core.generate.Generator;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Contradiction;
import sudokututor.core.grid.Geometry;
import sudokututor.core.justify.AllowedTechniques;
import sudokututor.core.justify.DeadEnd;
import sudokututor.core.proof.ProofChecker;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;
import sudokututor.core.technique.SamplePositions;

/** The judge against the solution counter, on seeded positions of every size. */
class JudgePropertiesTest {
  private static final int PUZZLES = 4;

  @ParameterizedTest
  @EnumSource(Geometry.class)
  void everyVerdictAgreesWithTheSolutions(Geometry geometry) {
    Random random = new Random(3);
    Set<Verdict> seen = EnumSet.noneOf(Verdict.class);
    for (Board board : positions(geometry, random)) {
      Judge judge = new Judge(board);
      for (int round = 0; round < 10; round++) {
        Claim claim = new RandomClaims(board, random).next();
        Judgement judgement = judge.judge(claim);
        seen.add(judgement.verdict());
        try {
          check(board, claim, judgement);
        } catch (AssertionError e) {
          throw new AssertionError(PositionLine.write(board) + " " + ClaimText.notation(claim), e);
        }
      }
    }
    assertThat(seen)
        .contains(
            Verdict.VALID, Verdict.TRUE, Verdict.WRONG_REASON, Verdict.FALSE, Verdict.UNDETERMINED);
  }

  @ParameterizedTest
  @MethodSource("sudokututor.core.technique.SamplePositions#techniques")
  void everyStepThatATechniqueFindsIsValidAsText(TechniqueId id) {
    Random random = new Random(4);
    List<SamplePositions.Hit> hits = new ArrayList<>(SamplePositions.hits(id));
    Collections.shuffle(hits, random);
    for (SamplePositions.Hit hit :
        hits.stream().limit(Catalogue.isExhaustive(id) ? 20 : 5).toList()) {
      Deduction step = hit.step();
      String position = PositionLine.write(hit.board());
      List<Conclusion> one =
          List.of(step.conclusions().get(random.nextInt(step.conclusions().size())));
      for (List<Conclusion> stated : List.of(step.conclusions(), one, List.<Conclusion>of())) {
        String text = ClaimText.notation(Claim.of(Optional.of(id), step.citation(), stated));
        Judgement judgement = Claims.judge(hit.board(), text);
        assertThat(judgement.verdict()).as("%s %s", position, text).isEqualTo(Verdict.VALID);
        assertThat(judgement.steps().get(0).technique()).as("%s %s", position, text).isEqualTo(id);
      }
      // A last resort counts only under its name.
      if (!Catalogue.isLastResort(id)) {
        String unnamed = ClaimText.notation(Claim.of(Optional.empty(), step.citation(), one));
        assertThat(Claims.judge(hit.board(), unnamed).verdict())
            .as("%s %s", position, unnamed)
            .isEqualTo(Verdict.VALID);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Geometry.class)
  void everyContradictionFollowsAndNeedsEachOfItsSteps(Geometry geometry) {
    Random random = new Random(5);
    int checked = 0;
    for (Board board : positions(geometry, random)) {
      List<Conclusion> open = board.eliminations(geometry.cells(), geometry.digits());
      for (int round = 0; round < 8; round++) {
        Conclusion picked = open.get(random.nextInt(open.size()));
        Conclusion supposed = round % 4 == 0 ? picked : picked.opposite();
        Optional<DeadEnd> end =
            DeadEnd.from(
                board, List.of(supposed), AllowedTechniques.of(board, Solutions.of(board)).easy());
        if (end.isPresent()) {
          Board start = board.apply(supposed);
          List<Deduction> steps = end.get().steps();
          assertThat(Solutions.exist(start)).isFalse();
          assertThat(reachesContradiction(start, steps)).isTrue();
          for (Deduction left : steps) {
            assertThat(
                    reachesContradiction(
                        start, steps.stream().filter(it -> !it.equals(left)).toList()))
                .isFalse();
          }
          checked++;
        }
      }
    }
    assertThat(checked).isGreaterThan(20);
  }

  @ParameterizedTest
  @EnumSource(Geometry.class)
  void everyChainOfTrueLinksIsValidAsText(Geometry geometry) {
    Random random = new Random(6);
    int withConclusions = 0;
    for (Board board : positions(geometry, random)) {
      for (int round = 0; round < 25; round++) {
        List<Candidate> path = new RandomClaims(board, random).alternatingPath();
        if (path.isEmpty()) {
          continue;
        }
        List<Conclusion> seenByBothEnds =
            board.eliminations(geometry.cells(), geometry.digits()).stream()
                .filter(it -> it.candidate().clashesWith(path.get(0), geometry))
                .filter(it -> it.candidate().clashesWith(path.get(path.size() - 1), geometry))
                .toList();
        String text =
            ClaimText.notation(new Claim(Optional.of(RandomClaims.chainOf(path)), seenByBothEnds));
        assertThat(Claims.judge(board, text).verdict())
            .as("%s %s", PositionLine.write(board), text)
            .isEqualTo(Verdict.VALID);
        withConclusions += seenByBothEnds.isEmpty() ? 0 : 1;
      }
    }
    assertThat(withConclusions).isGreaterThan(10);
  }

  private static boolean reachesContradiction(Board start, List<Deduction> steps) {
    Board board = start;
    for (Deduction step : steps) {
      for (Conclusion conclusion : step.conclusions()) {
        if (!ProofChecker.proves(board, step.proof(), conclusion)) {
          return false;
        }
      }
      board = board.apply(step.conclusions());
    }
    return Contradiction.firstIn(board).isPresent();
  }

  private static void check(Board board, Claim claim, Judgement judgement) {
    Verdict verdict = judgement.verdict();
    List<Conclusion> stated = claim.conclusions();
    assertThat(judgement.text(Claims.WORDS)).isNotBlank();
    assertThat(Claims.said(judgement.walkthrough())).doesNotContain("");
    assertThat(judgement.established()).noneMatch(it -> possible(board, List.of(it.opposite())));
    Board reached = Claims.replay(board, judgement.steps());
    assertThat(judgement.established()).allMatch(reached::shows);
    if (stated.isEmpty()) {
      assertThat(verdict).isIn(Verdict.VALID, Verdict.FALSE, Verdict.UNREADABLE);
    } else if (stated.stream().allMatch(board::shows)) {
      assertThat(verdict).isEqualTo(Verdict.ALREADY_KNOWN);
    } else if (stated.stream().noneMatch(it -> possible(board, List.of(it.opposite())))) {
      assertThat(verdict).isIn(Verdict.VALID, Verdict.TRUE, Verdict.WRONG_REASON);
      assertThat(stated).allMatch(reached::shows);
    } else {
      assertThat(verdict).isEqualTo(possible(board, stated) ? Verdict.UNDETERMINED : Verdict.FALSE);
      assertThat(judgement.established()).isEmpty();
    }
    // The reason must stand without the solutions, which the judge consults first.
    AllowedTechniques repertoire = AllowedTechniques.of(board, Solutions.of(board));
    if (claim.reason().isPresent()
        && stated.stream().allMatch(it -> board.has(it.candidate()))
        && new Assessor(board, repertoire).assess(claim.reason().get(), stated)
            instanceof Assessment.Sound) {
      assertThat(verdict).isEqualTo(Verdict.VALID);
    }
  }

  private static boolean possible(Board start, List<Conclusion> conclusions) {
    Board board = start;
    for (Conclusion conclusion : conclusions) {
      if (board.shows(conclusion.opposite())) {
        return false;
      }
      board = board.apply(conclusion);
    }
    return Solutions.exist(board);
  }

  /** Puzzles, the same with a given lost, and each where singles run out or halfway there. */
  private static List<Board> positions(Geometry geometry, Random random) {
    List<Board> positions = new ArrayList<>();
    for (int count = 0; count < PUZZLES; count++) {
      Board puzzle = Generator.minimalPuzzle(geometry, random);
      CellSet fewer = puzzle.givens().without(puzzle.givens().first());
      for (Board start : List.of(puzzle, Board.of(geometry, puzzle.placements(fewer)))) {
        Walk walk = Catalogue.singles().climb(start);
        positions.add(start);
        positions.add(
            walk.end().isFull() ? walk.boards().get(walk.steps().size() / 2) : walk.end());
      }
    }
    return positions;
  }
}
