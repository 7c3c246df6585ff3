package sudokututor.lessons.session;

import java.util.Optional;
import sudokututor.core.claim.Claim;
import sudokututor.core.grid.Geometry;
import sudokututor.core.reading.ClaimReading;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Typing;
import sudokututor.lessons.exercise.Answers;

/** Reads a typed line as a command, such as {@code hint} or {@code put r1c3=4}. */
final class CommandWords {
  private CommandWords() {}

  /** The command that the line spells or else the line itself, which is then an answer. */
  static Command read(Command.Typed line, Geometry geometry) {
    for (Command.Verb verb : Command.Verb.values()) {
      if (verb.isTyped() && Typing.isWord(line.text(), verb.id())) {
        return verb;
      }
    }
    if (Typing.isWord(line.text(), "none")) {
      return new Command.ThereIsNone();
    }
    String[] words = line.text().strip().split("\\s+", 2);
    boolean put = Typing.isWord(words[0], "put");
    if (words.length == 2
        && (put || Typing.isWord(words[0], "erase"))
        && Typing.claim(new Command.Typed(words[1], line.here()), geometry)
            instanceof ClaimReading.Read read) {
      Claim claim = read.claim();
      Optional<Command> byHand =
          put
              ? Answers.onlyPlacement(claim).map(Command.Place::new)
              : Answers.onlyCell(claim)
                  .filter(cell -> claim.conclusions().isEmpty())
                  .map(Command.Erase::new);
      return byHand.orElse(line);
    }
    return line;
  }
}
