package sudokututor.tui.screen.session;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.explain.Wording;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Question;
import sudokututor.lessons.session.Session;
import sudokututor.tui.view.Chrome;
import sudokututor.tui.view.Line;

/** The one line of keys under a session: as many as fit, the most needed first, and then F1. */
final class KeyLine {
  private KeyLine() {}

  static Line of(Session session, Controls controls, Wording words, int width) {
    List<String> keys = new ArrayList<>(wanted(session, controls));
    keys.add("help");
    while (Chrome.keys(words, keys).length() > width) {
      keys.remove(keys.size() - 2);
    }
    return Chrome.keys(words, keys);
  }

  private static List<String> wanted(Session session, Controls controls) {
    return names(
        switch (session.markup().tool()) {
          case PEN ->
              session.isGame()
                  ? "write notes deduce hint type commands undo erase menu"
                  : ofPage(session, controls);
          case PENCIL -> "toggle-note digits undo move";
          case PATTERN -> "pick-cell to-removals check cancel pick-digit";
          case REMOVALS -> "strike to-pattern check cancel";
          case COLOUR -> "colour-cell colour-digit next-colour done undo";
          case WHY_NOT, HIGHLIGHT, LINKS -> "which-digit cancel";
        });
  }

  private static String ofPage(Session session, Controls controls) {
    if (session.question().isEmpty()) {
      return (session.invites(Command.Verb.PLAY) ? "continue play-on" : "continue")
          + " back skip menu";
    }
    Question question = session.question().get();
    if (question.input().isWatching()) {
      return (controls.paused() ? "resume" : "pause") + " step to-the-end menu";
    }
    String answering =
        switch (question.input()) {
          case CELL -> "move pick";
          case DIGITS -> "toggle-digit check";
          case PATTERN -> "pick-cell check";
          case REMOVALS -> "strike check";
          default -> "move place";
        };
    return answering
        + (question.mayBeNone() ? " none" : "")
        + " hint"
        + (session.invites(Command.Verb.FINISH) ? " finish" : "")
        + " reveal type commands undo back skip menu";
  }

  private static List<String> names(String spaced) {
    return List.of(spaced.split(" ", -1));
  }
}
