package sudokututor.core.format;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Geometry;

/** Decides what each line is, given the lines before it, and gives out the puzzles. */
final class LineInterpreter {
  private static final Pattern NUMBERED = Pattern.compile("#\\d+[.:)]?\\s");

  private final SdkSections savedGame;
  private final RowCollector rows = new RowCollector(this::readGroup);
  private final Markup markup = new Markup();
  private Optional<CsvCollection> table = Optional.empty();
  private Optional<String> title = Optional.empty();
  private Optional<Reading> passedOver = Optional.empty();
  private boolean sawText;
  private boolean sawPuzzle;

  LineInterpreter(Consumer<Reading> out) {
    savedGame = new SdkSections(out);
  }

  boolean sawPuzzle() {
    return sawPuzzle;
  }

  void accept(int line, String written) {
    Optional<Board> usual = markup.claims(written) ? Optional.empty() : usualPuzzle(written);
    if (usual.isPresent()) {
      sawText = true;
      giveAlone(new Reading.Puzzle(usual.get(), line, Optional.empty()));
      return;
    }
    String text = Typography.plain(written);
    String bare = text.strip();
    sawText |= !bare.isEmpty();
    if (markup.claims(bare)) {
      rows.end();
      markup.read(line, bare).forEach(this::give);
    } else if (isBareGrid(bare)) {
      readCells(new Row(line, text, Row.Kind.DIGITS, CellText.split(bare), List.of(bare)));
    } else if (bare.isEmpty() && !isBlankSheetRow(text)) {
      rows.gap();
    } else if (LibraryLine.is(bare) && !RowSyntax.isFrame(bare)) {
      giveAlone(LibraryLine.read(line, bare));
    } else if (!isComment(line, bare) && !RowSyntax.isFrame(bare)) {
      readContent(line, text);
    }
  }

  /** A reading that takes up a whole line, and so ends any grid above it. */
  void giveAlone(Reading reading) {
    rows.end();
    give(reading);
  }

  /** The input has ended. If it held nothing, that is itself something to report. */
  void end() {
    rows.end();
    savedGame.end();
    if (!sawPuzzle) {
      Message why = Message.of(sawText ? "format.input.nothing" : "format.input.empty");
      give(passedOver.orElse(new Reading.Unreadable(why, 1)));
    }
  }

  private void readContent(int line, String text) {
    Optional<Reading> whole =
        table.flatMap(header -> header.read(line, text)).or(() -> GridInLine.find(line, text));
    if (whole.isPresent()) {
      giveAlone(whole.get());
      return;
    }
    Optional<Row> row = RowSyntax.parse(line, text);
    if (row.isPresent()) {
      readCells(row.get());
    } else {
      GridInLine.findDamaged(line, text).ifPresentOrElse(this::giveAlone, () -> readProse(text));
    }
  }

  private void readProse(String text) {
    if (RowSyntax.isCaption(text)) {
      rows.gap();
    } else {
      rows.end();
    }
    Optional<String> section = SdkSections.sectionNamedBy(text.strip());
    Optional<CsvCollection> header = CsvCollection.ofHeader(text);
    if (section.isPresent()) {
      savedGame.enter(section.get());
    } else if (header.isPresent()) {
      table = header;
    } else if (!text.strip().startsWith("```")) {
      title = Labels.of(text);
    }
  }

  /** Cells are a whole puzzle if there are enough of them; else they wait for more rows. */
  private void readCells(Row row) {
    Optional<List<String>> sukakuRow =
        row.kind() == Row.Kind.DIGITS && row.width() == Cell.LIMIT
            ? PencilMarks.ofSukaku(row.cells(), 9).filter(words -> !words.contains("()"))
            : Optional.empty();
    if (sukakuRow.isPresent()) {
      rows.add(new Row(row.line(), row.text(), Row.Kind.MARKS, row.cells(), sukakuRow.get()));
    } else if (isWholePuzzle(row)) {
      giveAlone(wholePuzzle(row));
    } else {
      rows.add(row);
    }
  }

  private static boolean isWholePuzzle(Row row) {
    if (row.kind() != Row.Kind.MARKS && row.width() == 9 * Cell.LIMIT) {
      return true;
    }
    if (CellText.geometryOf(row.width()).isEmpty() || row.isFiller()) {
      return false;
    }
    // A faulty row of pencil marks can have 16 or 36 digits too, but in uneven words.
    boolean even = row.words().stream().map(String::length).distinct().count() == 1;
    boolean isTitle = row.width() < Cell.LIMIT && row.couldBeTitle();
    return row.kind() == Row.Kind.MARKS || (!isTitle && (row.hasEmptyCell() || even));
  }

  private static Reading wholePuzzle(Row row) {
    try {
      Board board =
          row.kind() == Row.Kind.MARKS
              ? PencilMarks.board(row.words(), CellText.geometryOf(row.width()).orElseThrow())
              : GridInLine.board(row.cells());
      return new Reading.Puzzle(board, row.line(), Optional.empty());
    } catch (MalformedPuzzle e) {
      return e.at(row.line());
    }
  }

  private void readGroup(RowGroup group) {
    List<Reading> readings = group.read(title);
    if (group.isOnlyTitles()) {
      passedOver = passedOver.or(() -> readings.stream().findFirst());
    } else {
      readings.forEach(this::give);
    }
  }

  private void give(Reading reading) {
    sawPuzzle = true;
    title = Optional.empty();
    savedGame.accept(reading);
  }

  /** The usual line of a large collection, which needs none of the slower tests. */
  private static Optional<Board> usualPuzzle(String text) {
    if (!isBareGrid(text)) {
      return Optional.empty();
    }
    byte[] digits = new byte[Cell.LIMIT];
    boolean couldBeSukakuRow = true;
    for (int at = 0; at < Cell.LIMIT; at++) {
      digits[at] = (byte) Math.max(0, text.charAt(at) - '0');
      couldBeSukakuRow &= digits[at] == 0 || digits[at] == at % 9 + 1;
    }
    return couldBeSukakuRow ? Optional.empty() : Optional.of(Board.of(Geometry.NINE, digits));
  }

  private static boolean isBareGrid(String text) {
    if (text.length() != Cell.LIMIT) {
      return false;
    }
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      if (character != '.' && (character < '0' || character > '9')) {
        return false;
      }
    }
    return true;
  }

  private static boolean isBlankSheetRow(String text) {
    return text.chars().filter(character -> character == '\t').count() >= 3;
  }

  /** A hash also numbers a puzzle, and marks a pattern's cell among pencil marks. */
  private static boolean isComment(int line, String text) {
    if (!text.startsWith("#")) {
      return text.startsWith("//");
    }
    if (NUMBERED.matcher(text).lookingAt() && GridInLine.find(line, text).isPresent()) {
      return false;
    }
    return RowSyntax.parse(line, text).filter(row -> row.kind() == Row.Kind.MARKS).isEmpty();
  }
}
