package sudokututor.lessons.coach;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.core.judge.Judgement;
import sudokututor.lessons.dialogue.Tone;

/** Puts the judge's answers into the coach's mouth. */
final class Verdicts {
  private Verdicts() {}

  static Comment comment(Board board, Judgement judgement, Optional<Message> echo) {
    Tone tone =
        switch (judgement.verdict()) {
          case VALID, TRUE -> Tone.RIGHT;
          case WRONG_REASON, UNDETERMINED -> Tone.PARTLY;
          case FALSE, BROKEN_POSITION -> Tone.WRONG;
          case ALREADY_KNOWN, UNREADABLE -> Tone.NEUTRAL;
        };
    List<Beat> beats =
        Stream.concat(
                echo.stream().map(message -> Beat.remark(message)), judgement.remarks().stream())
            .toList();
    return Comment.of(beats, tone).on(board).walking(judgement.walkthrough());
  }

  /** The answer to a question, which is neither right nor wrong. */
  static Comment answer(Board board, Judgement judgement) {
    return Comment.of(judgement.remarks(), Tone.NEUTRAL).on(board).walking(judgement.walkthrough());
  }
}
