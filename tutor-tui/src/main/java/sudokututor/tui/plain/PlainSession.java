package sudokututor.tui.plain;

import java.util.Optional;
import java.util.function.Consumer;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Conversation;
import sudokututor.lessons.dialogue.ConversationRun;
import sudokututor.lessons.dialogue.Question;
import sudokututor.lessons.dialogue.Task;
import sudokututor.lessons.dialogue.Typing;

/** Runs a lesson or a round of drills as a dialogue. In a pipe, it stops only at questions. */
public final class PlainSession {
  private final Console console;
  private final ScenePrinter narrator;
  private final Consumer<Board> playOn;
  private Optional<Board> lastPlayable = Optional.empty();
  private String lastHeading = "";

  public PlainSession(Console console) {
    this(console, board -> {});
  }

  /** A dialogue in which the word "play" takes the last drill's position to {@code playOn}. */
  public PlainSession(Console console, Consumer<Board> playOn) {
    this.console = console;
    this.narrator = new ScenePrinter(console);
    this.playOn = playOn;
  }

  /** Whether the session was seen to its end; false if the learner quit. */
  public boolean run(ConversationRun start) {
    Optional<ConversationRun> current = Optional.of(start);
    Command last = Command.Verb.CONTINUE;
    while (current.isPresent()) {
      ConversationRun session = current.get();
      lastPlayable = session.playable().or(() -> lastPlayable);
      tell(session, last);
      Optional<Command> action = nextAction(session.conversation());
      if (action.isEmpty()) {
        return false;
      }
      last = action.get();
      current = last == Command.Verb.BACK ? Optional.of(previousPage(session)) : act(session, last);
    }
    return true;
  }

  private void tell(ConversationRun session, Command cause) {
    String heading = console.words().say(session.heading());
    if (!heading.equals(lastHeading)) {
      console.print("== " + heading + " ==");
      lastHeading = heading;
    }
    Conversation conversation = session.conversation();
    // A whole board for each of the tutor's steps would drown them.
    if ((cause == Command.Verb.TICK || cause == Command.Verb.FINISH)
        && conversation.isUnanswered()) {
      narrator.tellWords(conversation.scene());
    } else {
      narrator.tell(conversation.scene());
    }
  }

  private Optional<Command> nextAction(Conversation conversation) {
    if (conversation.task().isEmpty()) {
      return console.pause() ? Optional.of(Command.Verb.CONTINUE) : Optional.empty();
    }
    Task task = conversation.task().get();
    return task.question().input().isWatching() ? Optional.of(Command.Verb.TICK) : listen(task);
  }

  private Optional<Command> listen(Task task) {
    Question question = task.question();
    while (true) {
      Message prompt =
          Message.of(question.mayBeNone() ? "plain.ask.or-none" : "plain.ask")
              .with("question", question.text())
              .with("example", question.example());
      console.say(
          task.handOver().isPresent()
              ? Message.of("plain.ask.or-finish").with("ask", prompt)
              : prompt);
      Optional<String> line = console.ask();
      if (line.isEmpty()) {
        return Optional.empty();
      }
      if (Typing.isWord(line.get(), "board")) {
        narrator.showBoard(task.scene());
      } else if (Typing.isWord(line.get(), "play") && lastPlayable.isPresent()) {
        playOn.accept(lastPlayable.get());
        narrator.showBoard(task.scene());
      } else if (line.get().isEmpty() || Typing.isWord(line.get(), "help")) {
        console.say(Message.of("plain.help"));
      } else {
        return Optional.of(Typing.action(line.get()));
      }
    }
  }

  /** The page's earlier paragraphs are still in view, so going back means the page before. */
  private ConversationRun previousPage(ConversationRun session) {
    ConversationRun earlier = session;
    for (int steps = session.conversation().at(); steps >= 0; steps--) {
      earlier = act(earlier, Command.Verb.BACK).orElse(earlier);
    }
    return earlier;
  }

  private Optional<ConversationRun> act(ConversationRun session, Command action) {
    ConversationRun.Sequel sequel = session.act(action, console.now());
    console.remember(sequel.entries());
    return sequel.session();
  }
}
