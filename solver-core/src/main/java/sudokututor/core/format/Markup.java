package sudokututor.core.format;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudokututor.core.explain.Message;

/**
 * Takes the games out of OpenSudoku's XML. It is not an XML parser: a pasted fragment reads as well
 * as a document, one faulty element spoils no other, and no entity is ever resolved.
 */
final class Markup {
  private static final Pattern START = Pattern.compile("<[?!/]|<(?!\\d>)[\\w-]+(?:[\\s>/]|$)");
  private static final Pattern DATA = Pattern.compile("(?<![\\w-])data ?= ?[\"']([^\"'<]*)");

  private boolean inComment;
  private boolean inGame;

  /** Whether the line is markup, or goes on with a comment or game that an earlier line opened. */
  boolean claims(String text) {
    return inComment || inGame || (text.startsWith("<") && START.matcher(text).lookingAt());
  }

  List<Reading> read(int line, String text) {
    String markup = withoutComments(text);
    int game = markup.lastIndexOf("<game");
    inGame = (inGame || game >= 0) && markup.indexOf('>', game) < 0;
    return DATA.matcher(markup).results().map(data -> game(line, data.group(1))).toList();
  }

  private static Reading game(int line, String data) {
    try {
      if (data.contains("&")) {
        throw new MalformedPuzzle(Message.of("format.entity"));
      }
      return new Reading.Puzzle(
          CellText.board(CellText.split(data.strip())), line, Optional.empty());
    } catch (MalformedPuzzle e) {
      return e.at(line);
    }
  }

  private String withoutComments(String text) {
    StringBuilder kept = new StringBuilder();
    int at = 0;
    while (true) {
      String turn = inComment ? "-->" : "<!--";
      int next = text.indexOf(turn, at);
      if (!inComment) {
        kept.append(text, at, next < 0 ? text.length() : next);
      }
      if (next < 0) {
        return kept.toString();
      }
      at = next + turn.length();
      inComment = !inComment;
    }
  }
}
