package sudokututor.tui.screen.session;

import java.util.List;
import java.util.Optional;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Tool;
import sudokututor.lessons.session.Session;
import sudokututor.tui.app.Event;

/** The keys that stand for commands. Each means the same in every session that has a use for it. */
final class KeyBindings {
  /** A key, its command, and the name under which the list of commands describes it. */
  record Binding(char key, Command command, String name) {}

  private static final List<Binding> ALL =
      List.of(
          verb('?', Command.Verb.HINT),
          verb('!', Command.Verb.REVEAL),
          verb('a', Command.Verb.APPLY),
          verb('v', Command.Verb.WHY),
          tool('w', Tool.WHY_NOT),
          verb('e', Command.Verb.STEPS),
          verb('B', Command.Verb.BEST),
          verb('m', Command.Verb.CHECK),
          tool('d', Tool.PATTERN),
          tool('x', Tool.REMOVALS),
          tool('n', Tool.PENCIL),
          tool('z', Tool.CORNER),
          tool('f', Tool.HIGHLIGHT),
          verb('b', Command.Verb.BIVALUE),
          tool('=', Tool.LINKS),
          tool('c', Tool.COLOUR),
          verb('C', Command.Verb.CLEAR_COLOURS),
          verb('L', Command.Verb.CHAIN),
          verb('W', Command.Verb.WHAT_IF),
          verb('G', Command.Verb.GLOSSARY),
          verb('u', Command.Verb.UNDO),
          verb('r', Command.Verb.REDO),
          verb('<', Command.Verb.BACK),
          verb('>', Command.Verb.SKIP),
          verb('t', Command.Verb.FINISH),
          verb('p', Command.Verb.PLAY),
          verb('P', Command.Verb.AUTOMATIC_MARKS),
          verb('N', Command.Verb.FILL_NOTES),
          verb('M', Command.Verb.FLAG_MISTAKES),
          verb('R', Command.Verb.RESTART),
          verb('g', Command.Verb.LESSON),
          verb('s', Command.Verb.EXPORT),
          verb('q', Command.Verb.QUIT));

  private KeyBindings() {}

  static List<Binding> in(Session session) {
    return ALL.stream().filter(binding -> session.invites(binding.command())).toList();
  }

  static Optional<Command> commandFor(Event pressed, Session session) {
    // A, for automatic marks, is the same switch as P, for paper.
    Event event = pressed.is('A') ? new Event.Typed('P') : pressed;
    return in(session).stream()
        .filter(binding -> event.is(binding.key()))
        .findFirst()
        .map(Binding::command);
  }

  private static Binding verb(char key, Command.Verb verb) {
    return new Binding(key, verb, verb.id());
  }

  private static Binding tool(char key, Tool tool) {
    return new Binding(key, new Command.Take(tool), tool.id());
  }
}
