package sudokututor.core.technique;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Walk;
import sudokututor.core.format.PositionLine;
import sudokututor.core.generate.Generator;
import sudokututor.core.generate.Seeds;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Geometry;
import sudokututor.core.proof.Proof;
import sudokututor.core.proof.ProofChecker;
import sudokututor.core.reasoning.ReasoningChecker;
import sudokututor.core.search.Method;
import sudokututor.core.search.Solutions;

/**
 * Runs every finder at every position on the way through generated puzzles. The build runs a few
 * puzzles; {@code -Dsoak.puzzles=4000} is the full soak.
 */
class SoakTest {
  private static final int PUZZLES = Integer.getInteger("soak.puzzles", 8);
  private static final long SEED = Long.getLong("soak.seed", 1);

  // Listing every chain or net takes a thousand times as long as listing every pair.
  private static final int SLOW_ONE_IN = Integer.getInteger("soak.slow", 40);
  private static final int COSTLY_ONE_IN = Integer.getInteger("soak.costly", 400);
  private static final Set<Family> SLOW_FAMILIES =
      Set.of(Family.CHAINS, Family.ALMOST_LOCKED_SETS, Family.COLOURING);

  private final Map<String, LongAdder> counts = new ConcurrentSkipListMap<>();
  private final List<String> faults = Collections.synchronizedList(new ArrayList<>());

  @Test
  void noStepContradictsTheSolutionOrFailsItsProof() {
    IntStream.range(0, PUZZLES)
        .parallel()
        .forEach(number -> soak(Seeds.derive(SEED, "soak " + number)));

    if (PUZZLES > 100) {
      counts.forEach((name, count) -> System.out.println(name + ": " + count));
    }
    assertThat(counts.get("steps in all").sum()).isGreaterThan(100L * PUZZLES);
    assertThat(faults).isEmpty();
  }

  private void soak(Random random) {
    Board puzzle = Generator.minimalPuzzle(Geometry.NINE, random);
    Solutions solutions = Solutions.of(puzzle);
    Board solution = solutions.unique().orElseThrow();
    Walk walk = Method.solve(puzzle, Catalogue.full(), solutions);
    List<Board> boards = walk.boards();
    for (int at = 0; at < walk.steps().size(); at++) {
      Analysis position = new Analysis(boards.get(at));
      count("positions", 1);
      if (walk.steps().get(at) instanceof Deduction taken) {
        check(List.of(taken), position.board(), solution);
      }
      boolean slowToo = random.nextInt(SLOW_ONE_IN) == 0;
      boolean costlyToo = random.nextInt(COSTLY_ONE_IN) == 0;
      for (Catalogue.Entry entry : Catalogue.entries()) {
        if (Catalogue.isCostly(entry.id())
            ? costlyToo
            : slowToo || !SLOW_FAMILIES.contains(entry.family())) {
          List<Deduction> found = entry.technique().findAll(position);
          count("steps of " + entry.technique().id(), found.size());
          check(found, position.board(), solution);
          if (costlyToo) {
            check(entry.technique().sketchAll(position), position.board(), solution);
          }
        }
      }
    }
  }

  private void check(List<Deduction> steps, Board board, Board solution) {
    count("steps in all", steps.size());
    for (Deduction step : steps) {
      step.argument()
          .flatMap(argument -> ReasoningChecker.firstFlaw(board, argument, step.conclusions()))
          .ifPresent(
              flaw ->
                  faults.add(step.technique() + " " + flaw + " in " + PositionLine.write(board)));
      Proof proof = step.proof();
      for (Conclusion conclusion : step.conclusions()) {
        if (!solution.shows(conclusion) || !ProofChecker.proves(board, proof, conclusion)) {
          faults.add(step.technique() + " " + conclusion + " in " + PositionLine.write(board));
        }
      }
    }
  }

  private void count(String name, long more) {
    counts.computeIfAbsent(name, absent -> new LongAdder()).add(more);
  }
}
