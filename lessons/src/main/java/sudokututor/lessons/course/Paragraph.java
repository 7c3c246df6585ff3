package sudokututor.lessons.course;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokututor.core.explain.Mark;
import sudokututor.core.grid.Board;
import sudokututor.lessons.dialogue.Conversation;
import sudokututor.lessons.dialogue.Text;

/** As much of a lesson's text as is shown at once, with its facts and its question. */
public record Paragraph(Text text, List<Fact> facts, Optional<Ask> ask) {
  public Paragraph {
    facts = List.copyOf(facts);
  }

  Conversation.Remark on(Board board) {
    Stream<Mark> marks = facts.stream().flatMap(fact -> fact.marks(board).stream());
    return new Conversation.Remark(
        text, Stream.concat(marks, ask.stream().flatMap(it -> it.marks().stream())).toList());
  }
}
