package sudokututor.lessons.hearing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Technique;
import sudokututor.core.deduce.Walk;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Contradiction;
import sudokututor.core.grid.Elimination;
import sudokututor.core.judge.Judge;
import sudokututor.core.judge.Judgement;
import sudokututor.core.judge.Verdict;
import sudokututor.core.technique.Catalogue;

/** Sound refutations are written out in several styles, and then spoilt in one step. */
class PlantedLinksTest {
  private static final List<String[]> STYLES =
      List.of(
          new String[] {"%s=%d", "", " -> ", ", contradiction, so %s<>%d"},
          new String[] {
            "%s is %d", "Suppose ", ". Then ", ". That breaks a rule, so %s can't be %d."
          },
          new String[] {"%2$d in %1$s", "", " forces ", ", which is absurd. No %2$d in %1$s then."},
          new String[] {"%s es %d", "Si ", ", entonces ", ". Contradicción, así que %s no es %d."});

  @ParameterizedTest
  @ValueSource(strings = {"xy-chain", "aic", "bowmans-bingo"})
  void anArgumentIsValidUntilALinkIsSpoilt(String technique) {
    Random random = new Random(technique.hashCode());
    int planted = 0;
    for (Board board : Hearing.positions(technique, Integer.getInteger("positions", 4))) {
      Judge judge = new Judge(board);
      for (Conclusion removal :
          Catalogue.get(technique).findFirst(new Analysis(board)).orElseThrow().conclusions()) {
        List<Conclusion> line =
            removal instanceof Elimination ? forcedBy(board, removal.opposite()) : List.of();
        if (line.size() < 3) {
          continue;
        }
        String[] style = STYLES.get(random.nextInt(STYLES.size()));
        assertThat(Hearing.judge(judge, board, written(line, style)).verdict())
            .as(written(line, style))
            .isEqualTo(Verdict.VALID);

        int at = 1 + random.nextInt(line.size() - 1);
        for (Conclusion guess : guesses(board.apply(line.subList(0, at)), random)) {
          List<Conclusion> spoilt = new ArrayList<>(line);
          spoilt.add(at, guess);
          Judgement judgement = Hearing.judge(judge, board, written(spoilt, style));
          assertThat(judgement.verdict())
              .as(written(spoilt, style))
              .isEqualTo(Verdict.WRONG_REASON);
          assertThat(judgement.broken()).as(written(spoilt, style)).hasValue(at);
          planted++;
        }
      }
    }
    assertThat(planted).isPositive();
  }

  /** The supposition and the singles by which it breaks a rule; none if it breaks none that way. */
  private static List<Conclusion> forcedBy(Board board, Conclusion supposed) {
    Walk walk = Catalogue.singles().climb(board.apply(supposed));
    List<Conclusion> line = new ArrayList<>(List.of(supposed));
    walk.steps().forEach(step -> line.addAll(step.conclusions()));
    return Contradiction.firstIn(board.apply(line)).isPresent() && line.size() < 30
        ? line
        : List.of();
  }

  /** Placements that are no single, and that no one single would leave as one. */
  private static List<Conclusion> guesses(Board board, Random random) {
    List<Board> near = new ArrayList<>(List.of(board));
    for (Technique obvious :
        List.of(
            Catalogue.get("naked-single"),
            Catalogue.get("hidden-single"),
            Catalogue.get("pointing"),
            Catalogue.get("claiming"))) {
      obvious
          .findAll(new Analysis(board))
          .forEach(step -> near.add(board.apply(step.conclusions())));
    }
    List<Conclusion> guesses = new ArrayList<>();
    for (Conclusion removal : board.eliminations(board.emptyCells(), board.geometry().digits())) {
      if (near.stream().allMatch(it -> hasRivals(it, removal.candidate()))) {
        guesses.add(removal.opposite());
      }
    }
    Collections.shuffle(guesses, random);
    return guesses.stream().limit(3).toList();
  }

  private static boolean hasRivals(Board board, Candidate candidate) {
    return board.has(candidate)
        && board.candidates(candidate.cell()).size() > 1
        && board.geometry().housesHolding(CellSet.of(candidate.cell())).stream()
            .allMatch(house -> board.places(candidate.digit(), house).size() > 1);
  }

  private static String written(List<Conclusion> line, String[] style) {
    return line.stream()
        .map(it -> style[0].formatted(it.cell(), it.digit()))
        .collect(
            Collectors.joining(
                style[2], style[1], style[3].formatted(line.get(0).cell(), line.get(0).digit())));
  }
}
