package sudokututor.lessons.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokututor.core.claim.Claim;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Pick;
import sudokututor.lessons.dialogue.Tool;
import sudokututor.lessons.game.Move;
import sudokututor.lessons.game.Sheet;

/**
 * All that the learner has put on the board, and the tool in their hand. Every session carries one.
 *
 * @param colour the colour that the colour tool paints with
 * @param picks the selected cells and candidates, in the order in which they were picked
 * @param strikes the candidates that the learner is about to claim can go
 * @param highlight the digit that is lit everywhere, or 0
 * @param sheet pencil marks and colours
 */
public record Markup(
    Cell cursor,
    Tool tool,
    Role colour,
    List<Pick> picks,
    List<Pick> strikes,
    int highlight,
    Sheet sheet) {

  static Markup blank(Board board) {
    return new Markup(
        Cell.at(1, 1), Tool.PEN, Role.GROUP_A, List.of(), List.of(), 0, Sheet.of(board));
  }

  public boolean hasPicks() {
    return !picks.isEmpty() || !strikes.isEmpty();
  }

  /** The colours, picks and strikes, as marks for any view to draw. */
  public List<Mark> marks() {
    return Stream.of(
            sheet.colours().stream(),
            picks.stream().map(pick -> pick.mark(Role.PICKED)),
            strikes.stream().map(strike -> strike.mark(Role.REMOVE)))
        .flatMap(marks -> marks)
        .toList();
  }

  /** The markup after a command that concerns it alone; none for any other command. */
  Optional<Markup> after(Command command, CellSet pencilled) {
    Markup next = this;
    if (command instanceof Command.Select select) {
      next = picking(toggled(picks, select.picks()), strikes);
    } else if (command instanceof Command.Strike strike) {
      next = picking(picks, toggled(strikes, List.of(Pick.of(strike.candidate()))));
    } else if (command instanceof Command.Highlight lit) {
      next = highlighting(lit.digit() == highlight ? 0 : lit.digit()).holding(Tool.PEN);
    } else if (command instanceof Command.Pencil pencil) {
      for (Candidate one : pencil.marked()) {
        next = next.writing(next.sheet.toggle(one, pencilled.contains(one.cell()), false));
      }
    } else if (command instanceof Command.Paint paint) {
      for (Move move : paint.moves()) {
        next = next.writing(move);
      }
    } else if (command == Command.Verb.CLEAR_COLOURS) {
      next = writing(new Move.ClearPaint());
    } else {
      return Optional.empty();
    }
    return Optional.of(next);
  }

  /** Takes up a tool. Taking it again puts it down, or goes on to the next colour. */
  Markup taking(Tool taken) {
    if (taken != tool) {
      return holding(taken);
    }
    List<Role> colours = Move.Paint.COLOURS;
    Role next = colours.get((colours.indexOf(colour) + 1) % colours.size());
    return taken == Tool.COLOUR
        ? new Markup(cursor, tool, next, picks, strikes, highlight, sheet)
        : holding(taken.isDeducing() ? Tool.PATTERN : Tool.PEN);
  }

  /** What is picked, as the answer to an exercise. */
  Command.Picked answer() {
    return picked(strikes.isEmpty() ? picks : strikes);
  }

  /** What is picked and struck out, as a deduction. */
  Claim claim() {
    List<Conclusion> removals = picked(strikes).asEliminations();
    return picks.isEmpty()
        ? Claim.bare(removals)
        : Claim.of(Optional.empty(), picked(picks).citation(), removals);
  }

  /** Whether the two show the same, wherever their cursors and tools are. */
  boolean looksLike(Markup other) {
    return equals(
        new Markup(cursor, tool, colour, other.picks, other.strikes, other.highlight, other.sheet));
  }

  /** The marks of an earlier markup, with the cursor and the tool left as they are. */
  Markup restoring(Markup earlier) {
    return earlier.at(cursor).holding(tool);
  }

  Markup at(Cell cell) {
    return new Markup(cell, tool, colour, picks, strikes, highlight, sheet);
  }

  Markup holding(Tool next) {
    return new Markup(cursor, next, colour, picks, strikes, highlight, sheet);
  }

  Markup highlighting(int digit) {
    return new Markup(cursor, tool, colour, picks, strikes, digit, sheet);
  }

  Markup on(Sheet next) {
    return new Markup(cursor, tool, colour, picks, strikes, highlight, next);
  }

  Markup withoutPicks() {
    return picking(List.of(), List.of()).holding(tool.isDeducing() ? Tool.PEN : tool);
  }

  Markup withoutLastPick() {
    return strikes.isEmpty()
        ? picking(picks.subList(0, picks.size() - 1), strikes)
        : picking(picks, strikes.subList(0, strikes.size() - 1));
  }

  private Markup picking(List<Pick> picked, List<Pick> struck) {
    return new Markup(cursor, tool, colour, picked, struck, highlight, sheet);
  }

  private Markup writing(Move move) {
    return on(sheet.after(move));
  }

  private static Command.Picked picked(List<Pick> picks) {
    return new Command.Picked(
        CellSet.of(picks.stream().filter(pick -> pick.digit() == 0).map(Pick::cell).toList()),
        Pick.candidatesIn(picks));
  }

  private static List<Pick> toggled(List<Pick> before, List<Pick> touched) {
    return Stream.concat(
            before.stream().filter(pick -> !touched.contains(pick)),
            touched.stream().filter(pick -> !before.contains(pick)))
        .toList();
  }
}
