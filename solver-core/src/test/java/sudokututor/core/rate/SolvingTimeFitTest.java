package sudokututor.core.rate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.Walk;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.search.Solutions;

/**
 * Fits the model of solving time to the recorded times, and prints the coefficients and how well
 * the program's own do. Every fourth puzzle is held out, and must play no part in choosing the
 * model.
 */
class SolvingTimeFitTest {
  private record Timed(SolvingTime time, double score, double seconds) {}

  @Test
  void theCoefficientsAreThoseOfTheFitAndRankPuzzlesThatWereHeldOut() throws IOException {
    Path file = Path.of(System.getProperty("public.data", "absent"), "human-times.csv");
    assumeTrue(Files.exists(file), "The public data is absent: " + file);
    List<String> lines = Files.readAllLines(file);
    List<Timed> fitted = new ArrayList<>();
    List<Timed> heldOut = new ArrayList<>();
    for (int line = 1; line < lines.size(); line++) {
      (line % 4 == 0 ? heldOut : fitted).add(timed(lines.get(line).split(",", -1)));
    }

    double[] seconds = fit(fitted);
    System.out.println("SECONDS = " + Arrays.toString(seconds));
    report("Fitted", fitted);
    report("Held out", heldOut);
    report(
        "Held out, extrapolated",
        heldOut.stream().filter(it -> it.time().isExtrapolated()).toList());

    assertThat(SolvingTime.SECONDS.stream().mapToDouble(it -> it).toArray())
        .containsExactly(seconds, within(0.05));
    assertThat(rankCorrelation(heldOut, it -> it.time().minutes())).isGreaterThan(0.64);
  }

  private static Timed timed(String[] fields) {
    Board puzzle = PositionLine.parse(fields[0]);
    Walk solution = Rating.solve(puzzle, Solutions.of(puzzle));
    return new Timed(
        SolvingTime.of(solution), Rating.of(solution).score(), Double.parseDouble(fields[2]));
  }

  private static void report(String name, List<Timed> puzzles) {
    double[] errors =
        puzzles.stream()
            .mapToDouble(it -> Math.abs(60 * it.time().minutes() / it.seconds() - 1))
            .sorted()
            .toArray();
    System.out.printf(
        "%s: %d puzzles, rank correlation %.3f (the score's %.3f), median error %.0f%%%n",
        name,
        puzzles.size(),
        rankCorrelation(puzzles, it -> it.time().minutes()),
        rankCorrelation(puzzles, Timed::score),
        100 * errors[errors.length / 2]);
  }

  /** Least squares on the logarithm of the time, by Newton steps on one coefficient at a time. */
  private static double[] fit(List<Timed> puzzles) {
    double[][] work = puzzles.stream().map(it -> it.time().work()).toArray(double[][]::new);
    double[] seconds = new double[work[0].length];
    Arrays.fill(seconds, 1);
    for (int turn = 0; turn < 200 * seconds.length; turn++) {
      int term = turn % seconds.length;
      double slope = 0;
      double curvature = 0;
      for (int puzzle = 0; puzzle < work.length; puzzle++) {
        double predicted =
            dot(work[puzzle], seconds) + puzzles.get(puzzle).time().secondsOfHardSteps();
        double share = work[puzzle][term] / predicted;
        slope += share * Math.log(puzzles.get(puzzle).seconds() / predicted);
        curvature += share * share;
      }
      seconds[term] += slope / curvature;
    }
    return seconds;
  }

  /** Spearman's, with the recorded time. */
  private static double rankCorrelation(List<Timed> puzzles, ToDoubleFunction<Timed> prediction) {
    double[] predicted = centredRanks(puzzles.stream().mapToDouble(prediction).toArray());
    double[] recorded = centredRanks(puzzles.stream().mapToDouble(Timed::seconds).toArray());
    return dot(predicted, recorded)
        / Math.sqrt(dot(predicted, predicted) * dot(recorded, recorded));
  }

  /** How many values lie below each, less how many lie above. Ties share a rank. */
  private static double[] centredRanks(double[] values) {
    return Arrays.stream(values)
        .map(value -> Arrays.stream(values).map(other -> Math.signum(value - other)).sum())
        .toArray();
  }

  private static double dot(double[] one, double[] other) {
    double sum = 0;
    for (int at = 0; at < one.length; at++) {
      sum += one[at] * other[at];
    }
    return sum;
  }
}
