package sudokututor.core.technique.facts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import sudokututor.core.assess.ReasonJudge;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.Technique;
import sudokututor.core.explain.Beat;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Symmetry;
import sudokututor.core.proof.Proof;
import sudokututor.core.proof.ProofChecker;
import sudokututor.core.reasoning.ReasoningChecker;
import sudokututor.core.technique.Catalogue;
import sudokututor.core.technique.SamplePositions;
import sudokututor.core.technique.WrongAnswers;
import sudokututor.core.technique.WrongAnswers.Slip;

/**
 * Puts right and nearly right answers to one technique. Its recogniser, its finder and the proof
 * checker must agree about each, and all that it says goes to the {@link FactCheck}.
 */
final class AnswerCheck {
  private static final int SLIPS_OF_EACH_KIND = 5;
  private static final int RIGHT_ANSWERS = 8;

  private final Technique technique;
  private final FactCheck facts;
  private final Random random = new Random(1);
  private final Map<Board, List<Deduction>> found = new HashMap<>();
  private final Set<Board> checked = new HashSet<>();

  AnswerCheck(Technique technique, FactCheck facts) {
    this.technique = technique;
    this.facts = facts;
  }

  void onDrills(int drills) {
    for (Board drill : SamplePositions.drills(technique.id(), drills)) {
      Board board = Symmetry.random(drill.geometry(), random).map(drill);
      Deduction step = technique.findFirst(new Analysis(board)).orElseThrow();
      List<Deduction> steps =
          Catalogue.isCostly(technique.id())
              ? List.of(step)
              : technique.findAll(new Analysis(board));
      steps.stream().limit(RIGHT_ANSWERS).forEach(it -> checkRightAnswers(board, it));
      checkPlainMistakes(board, step.citation());
      checkObjections(board, step, false);
      new WrongAnswers(board, step, random).some(SLIPS_OF_EACH_KIND).forEach(this::onAnswer);
    }
  }

  void onStep(Board board, Deduction step) {
    checkRightAnswers(board, step);
    checkObjections(board, step, true);
  }

  private void checkRightAnswers(Board board, Deduction step) {
    checkStep(board, step);
    Citation whole = step.citation();
    for (Citation cited : List.of(whole, Citation.of(whole.cells(), whole.digits()))) {
      Slip right = new Slip(board, cited, step.conclusions());
      assertThat(right.putTo(technique))
          .as("%s", right)
          .isInstanceOfSatisfying(
              Recognition.Match.class,
              match -> assertThat(match.deduction().conclusions()).containsAll(right.aims()));
    }
  }

  private void checkPlainMistakes(Board board, Citation right) {
    CellSet withGiven = right.cells().without(right.cells().first()).with(board.givens().first());
    assertThat(new Slip(board, Citation.of(withGiven), List.of()).putTo(technique))
        .isInstanceOfSatisfying(
            Recognition.Flawed.class,
            flawed -> assertThat(flawed.cause().message().key()).matches(".*\\.(filled|given)"));

    DigitSet own = board.candidates(right.cells()).or(board.digitsIn(right.cells()));
    // A pattern whose citation has no digits is free to ignore them.
    for (int digit :
        right.digits().isEmpty() ? DigitSet.EMPTY : board.geometry().digits().minus(own)) {
      Slip alien = new Slip(board, Citation.of(right.cells(), DigitSet.of(digit)), List.of());
      assertThat(alien.putTo(technique)).as("%s", alien).isNotInstanceOf(Recognition.Match.class);
    }
  }

  private void checkObjections(Board board, Deduction step, boolean all) {
    Citation pattern = step.citation();
    for (Conclusion removal : board.eliminations(board.emptyCells(), board.geometry().digits())) {
      boolean close =
          pattern.cells().contains(removal.cell()) || pattern.digits().contains(removal.digit());
      if (all || random.nextInt(close ? 2 : 12) == 0) {
        Conclusion wrong = random.nextInt(4) == 0 ? removal.opposite() : removal;
        ReasonJudge.objection(board, step, wrong)
            .ifPresent(cause -> facts.hear(List.of(cause), occasion(board, step, List.of(wrong))));
      }
    }
  }

  void onAnswer(Slip slip) {
    Recognition answer = slip.putTo(technique);
    if (answer instanceof Recognition.Match match) {
      checkStep(slip.board(), match.deduction());
      checkThatItIsFound(slip, match.deduction());
    } else if (answer instanceof Recognition.Flawed flawed) {
      facts.hear(List.of(flawed.cause()), occasion(slip));
      if (instances(slip.board()).stream().anyMatch(step -> isPartOf(slip, step))) {
        throw new AssertionError(technique.id() + " refuses part of an instance: " + slip);
      }
    } else {
      Beat request = ((Recognition.Incomplete) answer).request();
      facts.hear(List.of(request), occasion(slip));
    }
  }

  /** Finders may pass over a pattern with a single in it, and recognisers may not. */
  private void checkThatItIsFound(Slip slip, Deduction step) {
    if (Catalogue.isExhaustive(technique.id())
        && Catalogue.singles().next(slip.board()).isEmpty()) {
      assertThat(instances(slip.board()).stream().flatMap(it -> it.conclusions().stream()))
          .as("what %s finds, as it accepts %s", technique.id(), slip)
          .containsAll(step.conclusions());
    }
  }

  /** Only without a conclusion: too few cells for the one that is claimed are a flaw. */
  private static boolean isPartOf(Slip slip, Deduction step) {
    Citation whole = step.citation();
    List<House> houses = slip.cited().houses();
    return slip.aims().isEmpty()
        && whole.cells().containsAll(slip.cited().cells())
        && whole.digits().containsAll(slip.cited().digits())
        && (houses.isEmpty() || houses.equals(whole.houses()));
  }

  /** Every instance where they can be listed, and otherwise the first. All are proved. */
  private List<Deduction> instances(Board board) {
    List<Deduction> steps = found(board);
    if (checked.add(board)) {
      steps.forEach(step -> checkStep(board, step));
    }
    return steps;
  }

  private List<Deduction> found(Board board) {
    return found.computeIfAbsent(
        board,
        unseen ->
            Catalogue.isExhaustive(technique.id())
                ? technique.findAll(new Analysis(board))
                : technique.findFirst(new Analysis(board)).stream().toList());
  }

  private Occasion occasion(Board board, Deduction step, List<Conclusion> about) {
    return new Occasion(
        technique.id(), board, step.citation(), about, Optional.of(step), () -> found(board));
  }

  private Occasion occasion(Slip slip) {
    return new Occasion(
        technique.id(),
        slip.board(),
        slip.cited(),
        slip.aims(),
        Optional.empty(),
        () -> found(slip.board()));
  }

  private void checkStep(Board board, Deduction step) {
    Proof proof = step.proof();
    for (Conclusion conclusion : step.conclusions()) {
      if (board.shows(conclusion) || !ProofChecker.proves(board, proof, conclusion)) {
        Slip claimed = new Slip(board, step.citation(), List.of(conclusion));
        throw new AssertionError(technique.id() + " does not prove anything new by " + claimed);
      }
    }
    if (!step.conclusions().isEmpty()) {
      step.argument()
          .ifPresent(
              argument ->
                  assertThat(ReasoningChecker.firstFlaw(board, argument, step.conclusions()))
                      .as("%s in %s", step.citation(), PositionLine.write(board))
                      .isEmpty());
      List<Beat> beats = step.explain().beats();
      facts.hear(beats, occasion(board, step, step.conclusions()));
      for (Beat beat : beats) {
        if (beat.stage().isReasoning() && beat.marks().isEmpty()) {
          throw new AssertionError(beat.message().key() + " points at nothing");
        }
      }
    }
  }
}
