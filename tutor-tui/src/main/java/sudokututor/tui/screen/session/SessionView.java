package sudokututor.tui.screen.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Wording;
import sudokututor.lessons.dialogue.ConversationRun;
import sudokututor.lessons.dialogue.Mentions;
import sudokututor.lessons.dialogue.Question;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Task;
import sudokututor.tui.board.BoardPage;
import sudokututor.tui.view.Canvas;
import sudokututor.tui.view.Chrome;
import sudokututor.tui.view.Style;
import sudokututor.tui.widget.TextField;

/** Draws a session: its scene and question, the learner's picks, and the keys that work now. */
record SessionView(ConversationRun session, Controls controls) {
  BoardPage page(Wording words) {
    Scene scene = session.conversation().scene();
    Optional<Question> question = question();
    String asked =
        Stream.concat(question.map(Question::text).stream(), controls.nudge().stream())
            .map(words::say)
            .collect(Collectors.joining(" "));
    BoardPage page = BoardPage.of(words.say(session.heading()), scene, asked, words);
    if (question.isEmpty() || question.get().input().isWatching()) {
      return page;
    }
    Question.Input input = question.get().input();
    // Where the question is "find this place", marking it would be the answer.
    List<Mark> named =
        input == Question.Input.CELL
            ? List.of()
            : Mentions.in(asked, words, scene.board().geometry());
    List<Mark> picked =
        controls.picks().marks(input == Question.Input.REMOVALS ? Role.REMOVE : Role.PICKED);
    return page.with(
        picture ->
            picture
                .without(controls.picks()::areHiddenBy)
                .marking(named)
                .marking(picked)
                .withCursor(controls.picks().cursor()));
  }

  void draw(Canvas canvas, Wording words) {
    page(words).draw(canvas, words, controls.leaf());
    Optional<TextField> field = field();
    if (field.isPresent()) {
      String example =
          words.say(
              Message.of("screen.for-example").with("example", question().orElseThrow().example()));
      Chrome.footer(
          canvas, Chrome.keys(words, List.of("check", "board")).plus("  " + example, Style.FAINT));
      field.get().draw(canvas, canvas.size().rows() - 2, words.say("screen.answer"));
    } else {
      Chrome.footer(canvas, Chrome.keys(words, answerKeys()), Chrome.keys(words, generalKeys()));
    }
  }

  Optional<Question> question() {
    return session.conversation().task().map(Task::question);
  }

  /** The answer line, while there is something to answer. */
  Optional<TextField> field() {
    return controls
        .field()
        .filter(field -> question().filter(asked -> !asked.input().isWatching()).isPresent());
  }

  private List<String> answerKeys() {
    if (question().isEmpty()) {
      return session.playable().isPresent() ? List.of("continue", "play-on") : List.of("continue");
    }
    Question question = question().get();
    List<String> keys =
        new ArrayList<>(
            switch (question.input()) {
              case CELL -> List.of("move", "pick");
              case DIGITS -> List.of("toggle-digit", "check");
              case PATTERN -> List.of("move", "pick-cell", "pick-digit", "check");
              case REMOVALS -> List.of("move", "strike", "check");
              case PLACEMENT -> List.of("move", "place");
              case WATCH_STEPS, WATCH_RUN ->
                  List.of(controls.paused() ? "resume" : "pause", "step", "to-the-end");
            });
    if (question.mayBeNone()) {
      keys.add("none");
    }
    if (question.input() == Question.Input.PLACEMENT
        && session.conversation().task().flatMap(Task::handOver).isPresent()) {
      keys.add("finish");
    }
    if (!question.input().isWatching()) {
      keys.add("type");
    }
    return keys;
  }

  private List<String> generalKeys() {
    if (question().filter(question -> !question.input().isWatching()).isPresent()) {
      return List.of("hint", "reveal", "undo", "back", "skip", "help", "menu", "quit");
    }
    return session.conversation().previous().isPresent()
        ? List.of("undo", "back", "skip", "help", "menu", "quit")
        : List.of("back", "skip", "help", "menu", "quit");
  }
}
