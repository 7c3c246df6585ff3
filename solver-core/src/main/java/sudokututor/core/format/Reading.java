package sudokututor.core.format;

import java.util.Optional;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;

/** What became of one puzzle in a text. */
public sealed interface Reading {
  /** The line on which the puzzle starts, or on which it goes wrong. Lines count from 1. */
  int line();

  /** The same reading, on another line. */
  Reading movedTo(int other);

  /** A remark with its place: "Line 3: …". */
  default Message atLine(Message why) {
    return Message.of("format.at-line").count("line", line()).with("why", why);
  }

  /** A puzzle, which may still break the rules. Its title or comment is safe to print. */
  record Puzzle(Board board, int line, Optional<String> label, Notes notes) implements Reading {
    public Puzzle(Board board, int line, Optional<String> label) {
      this(board, line, label, Notes.NONE);
    }

    public Puzzle labelled(String title) {
      return new Puzzle(board, line, Labels.of(title), notes);
    }

    @Override
    public Puzzle movedTo(int other) {
      return new Puzzle(board, other, label, notes);
    }
  }

  /** Something that was meant as a puzzle and could not be read as one. */
  record Unreadable(Message why, int line) implements Reading {
    @Override
    public Unreadable movedTo(int other) {
      return new Unreadable(why, other);
    }

    /** The cause with its line, unless it concerns the whole input. */
    public Message located() {
      return why.key().startsWith("format.input.") ? why : atLine(why);
    }
  }
}
