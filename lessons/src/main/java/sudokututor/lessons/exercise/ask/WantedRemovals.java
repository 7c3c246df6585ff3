package sudokututor.lessons.exercise.ask;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudokututor.core.assess.ReasonJudge;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Technique;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.lessons.dialogue.Question;
import sudokututor.lessons.dialogue.Scene;

/** What the pattern that is marked in the scene removes. */
public record WantedRemovals(Scene scene, List<Technique> techniques, List<Conclusion> answer)
    implements WantedConclusions {

  @Override
  public Question.Input input() {
    return Question.Input.REMOVALS;
  }

  @Override
  public Optional<Beat> objection(Conclusion offered) {
    Board board = scene.board();
    return board.shows(offered)
        ? Optional.of(Statements.whyAbsent(board, new Candidate(offered.cell(), offered.digit())))
        : ReasonJudge.objection(board, pattern().orElseThrow(), offered);
  }

  /** Of the steps that give the answer, the one most like what is marked. It is slow to find. */
  public Optional<Deduction> pattern() {
    Analysis position = new Analysis(scene.board());
    CellSet marked =
        scene.marks().stream()
            .filter(Mark.OnCandidates.class::isInstance)
            .map(mark -> ((Mark.OnCandidates) mark).cells())
            .reduce(CellSet.EMPTY, CellSet::or);
    return techniques.stream()
        .flatMap(technique -> technique.findAll(position).stream())
        .filter(this::givesTheAnswer)
        .min(Comparator.comparingInt(step -> step.citation().cells().minus(marked).size()));
  }

  private boolean givesTheAnswer(Deduction step) {
    Board after = scene.board().apply(step.conclusions());
    return answer.stream().allMatch(after::shows);
  }
}
