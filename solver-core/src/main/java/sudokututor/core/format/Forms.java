package sudokututor.core.format;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The forms that a reader knows beside plain lines and grids, each in a small reader of its own.
 */
public record Forms(List<LineForm> lines, List<Document.Form> documents) {
  /** Those that need no library. */
  public static final Forms CORE =
      new Forms(
          List.of(new OtherRulesLink(), new SudokuWikiLink(), new ExchangeLink(), new SoloId()),
          List.of(new XmlDocument.Opening(), new ScreenCopy.Opening()));

  public Forms with(LineForm line, Document.Form document) {
    return new Forms(
        Stream.concat(Stream.of(line), lines.stream()).toList(),
        Stream.concat(Stream.of(document), documents.stream()).toList());
  }

  /** The reading of a line that is in one of the line forms. */
  Optional<Reading> read(int line, String text) {
    try {
      for (LineForm form : lines) {
        Optional<AppPosition> position = form.read(text);
        if (position.isPresent()) {
          return Optional.of(position.get().at(line));
        }
      }
      return Optional.empty();
    } catch (MalformedPuzzle e) {
      return Optional.of(e.at(line));
    }
  }
}
