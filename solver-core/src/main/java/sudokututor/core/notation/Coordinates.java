package sudokututor.core.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;

/** Reads the names of cells, houses and digits, and refuses those that the board does not have. */
public record Coordinates(Geometry geometry) {
  /** One name for one or more cells: r1c3, f1c3, r12c3, b2p5 (box and place) or a3. */
  static final String CELLS = "(?:[rf]\\d++c\\d++|b\\d++p\\d++|[a-j]\\d++)";

  private static final Pattern NUMBERED = Pattern.compile("([rfb])(\\d+)[cp](\\d+)");

  /** The cell with this name, such as {@code R1C3} or {@code a3}, if the board has it. */
  public static Optional<Cell> oneCell(String name, Geometry geometry) {
    String plain = name.strip().toLowerCase(Locale.ROOT);
    try {
      return Optional.of(
              plain.matches(CELLS) ? new Coordinates(geometry).listed(plain) : CellSet.EMPTY)
          .filter(cells -> cells.size() == 1)
          .map(CellSet::first);
    } catch (UnreadableException e) {
      return Optional.empty();
    }
  }

  public DigitSet digits(String text) throws UnreadableException {
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      if (!geometry.digits().contains(character - '0')) {
        throw offBoard("claim.no-such-digit", String.valueOf(character));
      }
    }
    if (DigitSet.named(text).size() < text.length()) {
      throw new UnreadableException(
          Message.of("claim.repeated-digit").text("digits", Vocabulary.quotable(text)));
    }
    return DigitSet.named(text);
  }

  /** Reads names that match {@link #CELLS}, with commas between them. */
  public CellSet listed(String names) throws UnreadableException {
    CellSet cells = CellSet.EMPTY;
    for (String name : names.split(",", -1)) {
      cells = cells.or(cells(name).cells());
    }
    return cells;
  }

  public List<House> houses(House.Kind kind, String numbers) throws UnreadableException {
    List<House> houses = new ArrayList<>();
    for (int number : numbers(numbers, "claim.no-such-" + kind.id(), numbers)) {
      houses.add(geometry.house(kind, number));
    }
    return houses;
  }

  /** Reads a name that matches {@link #CELLS}. */
  Token.Cells cells(String name) throws UnreadableException {
    Matcher numbered = NUMBERED.matcher(name);
    if (!numbered.matches()) {
      return lettered(name);
    }
    CellSet cells = CellSet.EMPTY;
    for (int first : numbers(numbered.group(2), "claim.no-such-cell", name)) {
      for (int second : numbers(numbered.group(3), "claim.no-such-cell", name)) {
        cells =
            cells.with(
                numbered.group(1).equals("b")
                    ? geometry.house(House.Kind.BOX, first).cells().toList().get(second - 1)
                    : Cell.at(first, second));
      }
    }
    return new Token.Cells(cells, false, List.of());
  }

  private Token.Cells lettered(String name) throws UnreadableException {
    char letter = name.charAt(0);
    String columns = name.substring(1);
    int row = Math.min(letter - 'a' + 1, 9);
    if (row > geometry.size()) {
      throw offBoard("claim.no-such-cell", name);
    }
    CellSet cells = CellSet.EMPTY;
    for (int column : numbers(columns, "claim.no-such-cell", name)) {
      cells = cells.with(Cell.at(row, column));
    }
    List<House> houses =
        switch (letter) {
          case 'b' -> houses(House.Kind.BOX, columns);
          case 'c' -> houses(House.Kind.COLUMN, columns);
          case 'f' -> houses(House.Kind.ROW, columns);
          default -> List.of();
        };
    return new Token.Cells(cells, true, houses);
  }

  private DigitSet numbers(String text, String key, String name) throws UnreadableException {
    boolean onBoard = text.chars().allMatch(digit -> geometry.digits().contains(digit - '0'));
    // r11c3 is a slip, not row 1 twice.
    if (!onBoard || DigitSet.named(text).size() < text.length()) {
      throw offBoard(key, name);
    }
    return DigitSet.named(text);
  }

  private UnreadableException offBoard(String key, String name) {
    return new UnreadableException(
        Message.of(key).text("name", Vocabulary.quotable(name)).count("size", geometry.size()));
  }
}
