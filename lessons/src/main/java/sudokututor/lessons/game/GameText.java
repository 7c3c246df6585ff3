package sudokututor.lessons.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.Placement;
import sudokututor.core.search.Solutions;

/** A game as lines of text, for saving. docs/stored-data.md describes them. */
public final class GameText {
  private static final String HINTED = "hinted ";
  private static final String UNDONE = "undone ";

  private GameText() {}

  public static String write(Game game) {
    StringJoiner lines = new StringJoiner("\n", "", "\n");
    lines.add("puzzle " + PositionLine.write(game.start()));
    game.moves().forEach(move -> lines.add(write(move)));
    game.undone().forEach(move -> lines.add(UNDONE + write(move)));
    game.abandoned()
        .forEach(gone -> lines.add("abandoned " + gone.after() + " " + gone.conclusion()));
    return lines.toString();
  }

  /** The game, unless the text is not one that {@link #write} could have made. */
  public static Optional<Game> read(String text) {
    List<Move> moves = new ArrayList<>();
    List<Move> undone = new ArrayList<>();
    List<Game.Abandoned> abandoned = new ArrayList<>();
    List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
    try {
      Board start = PositionLine.parse(lines.get(0).replaceFirst("^puzzle ", ""));
      for (String line : lines.subList(1, lines.size())) {
        if (line.startsWith("abandoned ")) {
          List<String> words = List.of(line.split(" ", -1));
          abandoned.add(
              new Game.Abandoned(
                  Integer.parseUnsignedInt(words.get(1)), conclusion(words.get(2), start)));
        } else if (line.startsWith(UNDONE)) {
          undone.add(move(line.substring(UNDONE.length()), start));
        } else {
          moves.add(move(line, start));
        }
      }
      return Solutions.exist(start)
          ? Optional.of(Game.of(start, moves, undone, abandoned))
          : Optional.empty();
    } catch (IllegalArgumentException | IndexOutOfBoundsException | ClassCastException e) {
      return Optional.empty();
    }
  }

  private static String write(Move move) {
    return (move.hinted() ? HINTED : "") + withoutHint(move);
  }

  private static String withoutHint(Move move) {
    String asserted =
        move.assertions().stream().map(Conclusion::toString).collect(Collectors.joining(" "));
    if (move instanceof Move.Place || move instanceof Move.Strike) {
      return (move instanceof Move.Place ? "place " : "strike ") + asserted;
    } else if (move instanceof Move.Apply apply) {
      return "apply " + apply.technique().map(TechniqueId::value).orElse("-") + " " + asserted;
    } else if (move instanceof Move.Note note) {
      return "note " + note.candidate().cell() + " " + note.candidate().digit();
    } else if (move instanceof Move.Corner corner) {
      return "corner " + corner.candidate().cell() + " " + corner.candidate().digit();
    } else if (move instanceof Move.Paint paint) {
      return "paint "
          + paint.cell()
          + " "
          + paint.digit()
          + " "
          + (Move.Paint.COLOURS.indexOf(paint.colour()) + 1);
    } else if (move instanceof Move.Erase erase) {
      return "erase " + erase.cell();
    } else if (move instanceof Move.Wipe wipe) {
      return "wipe " + wipe.cell();
    }
    return move instanceof Move.FillNotes ? "fill-notes" : "clear-paint";
  }

  private static Move move(String line, Board start) {
    boolean hinted = line.startsWith(HINTED);
    List<String> words = List.of(line.substring(hinted ? HINTED.length() : 0).split(" ", -1));
    return switch (words.get(0)) {
      case "place" -> new Move.Place((Placement) conclusion(words.get(1), start), hinted);
      case "strike" -> new Move.Strike((Elimination) conclusion(words.get(1), start), hinted);
      case "apply" ->
          new Move.Apply(
              words.stream().skip(2).map(word -> conclusion(word, start)).toList(),
              Optional.of(words.get(1)).filter(id -> !id.equals("-")).map(TechniqueId::new),
              hinted);
      case "note" ->
          new Move.Note(conclusion(words.get(1) + "=" + words.get(2), start).candidate());
      case "corner" ->
          new Move.Corner(conclusion(words.get(1) + "=" + words.get(2), start).candidate());
      case "paint" ->
          new Move.Paint(
              Cell.named(words.get(1)),
              Objects.checkIndex(Integer.parseInt(words.get(2)), 10),
              Move.Paint.COLOURS.get(Integer.parseInt(words.get(3)) - 1));
      case "erase" -> new Move.Erase(conclusion(words.get(1) + "=1", start).cell());
      case "wipe" -> new Move.Wipe(Cell.named(words.get(1)));
      case "fill-notes" -> new Move.FillNotes();
      case "clear-paint" -> new Move.ClearPaint();
      default -> throw new IllegalArgumentException("Not a move: " + line);
    };
  }

  private static Conclusion conclusion(String word, Board start) {
    Conclusion conclusion = Conclusion.named(word);
    if (!start.emptyCells().contains(conclusion.cell())
        || !start.geometry().digits().contains(conclusion.digit())) {
      throw new IllegalArgumentException("Not open to the learner: " + word);
    }
    return conclusion;
  }
}
