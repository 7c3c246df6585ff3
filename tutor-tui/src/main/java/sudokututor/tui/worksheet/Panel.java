package sudokututor.tui.worksheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.CellSet;
import sudokututor.tui.picture.MarkedBoard;

/**
 * A board beside a few paragraphs: the piece that a page break never cuts. A long argument takes
 * several, each with the marks of its own sentences, and a new one for each case after the first.
 */
record Panel(Optional<MarkedBoard> board, List<String> paragraphs, List<String> alternatives) {
  /** Beside a board, this many lines take about half a page. */
  static final int MOST_LINES = 19;

  private static final int LINE_LENGTH = 55;
  private static final Pattern CLAUSE_END = Pattern.compile("(?<=[.;,]) ");

  static List<Panel> of(Passage passage, Wording words) {
    List<Panel> panels = new ArrayList<>();
    List<String> paragraphs = new ArrayList<>();
    List<Beat> beats = new ArrayList<>();
    boolean walked = new Explanation(passage.beats()).isWalked();
    for (Beat beat : passage.beats()) {
      boolean opens = walked && beat.opensPart() && beats.stream().anyMatch(Beat::opensPart);
      for (String piece : pieces(words.say(beat.message()))) {
        boolean full = lines(paragraphs) + lines(List.of(piece)) > MOST_LINES;
        if (!paragraphs.isEmpty() && (full || opens)) {
          panels.add(withBoard(passage, beats, paragraphs, List.of()));
          paragraphs.clear();
          beats.clear();
        }
        paragraphs.add(piece);
        beats.add(beat);
        opens = false;
      }
    }
    List<String> others = passage.alternatives().stream().map(words::say).toList();
    boolean fit = others.isEmpty() || lines(paragraphs) + lines(others) <= MOST_LINES;
    panels.add(withBoard(passage, beats, paragraphs, fit ? others : List.of()));
    if (!fit) {
      panels.add(new Panel(Optional.empty(), List.of(), others));
    }
    return panels;
  }

  private static Panel withBoard(
      Passage passage, List<Beat> beats, List<String> paragraphs, List<String> alternatives) {
    CellSet pencilled = passage.pencilled() ? passage.board().emptyCells() : CellSet.EMPTY;
    MarkedBoard board = MarkedBoard.ofWhole(passage.board(), pencilled, beats);
    return new Panel(Optional.of(board), List.copyOf(paragraphs), alternatives);
  }

  private static int lines(List<String> paragraphs) {
    return paragraphs.stream().mapToInt(text -> text.length() / LINE_LENGTH + 1).sum();
  }

  /** The text whole or, if no panel could hold it, cut between clauses. */
  private static List<String> pieces(String text) {
    List<String> pieces = new ArrayList<>();
    for (String clause : CLAUSE_END.splitAsStream(text).toList()) {
      int last = pieces.size() - 1;
      if (last >= 0 && lines(List.of(pieces.get(last) + " " + clause)) <= MOST_LINES) {
        pieces.set(last, pieces.get(last) + " " + clause);
      } else {
        pieces.add(clause);
      }
    }
    return pieces;
  }
}
