package sudokututor.tui.launch;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sudokututor.core.format.Reading;
import sudokututor.core.search.Solutions;
import sudokututor.tui.cli.batch.PuzzleInput;
import sudokututor.tui.cli.invocation.ExitCode;
import sudokututor.tui.cli.invocation.Invocation;
import sudokututor.tui.cli.invocation.Refusal;
import sudokututor.tui.cli.invocation.Subcommand;
import sudokututor.tui.plain.PlainGames;
import sudokututor.tui.screen.coach.Games;
import sudokututor.tui.screen.puzzle.Puzzles;
import sudokututor.tui.screen.session.SessionScreen;

/** {@code play [INPUT]}: solve a puzzle with the coach. */
@Command(name = "play")
public final class PlayCommand implements Subcommand {
  @Parameters(arity = "0..1", paramLabel = "INPUT", descriptionKey = "input")
  private @Nullable String input;

  @Override
  public ExitCode run(Invocation call) {
    if (input == null) {
      return new Frontend(call)
          .run(context -> Games.menu().stay(), console -> new PlainGames(console).choose());
    }
    List<Reading> readings;
    try (PuzzleInput source = PuzzleInput.open(input, call.environment())) {
      readings = Puzzles.read(source.readings());
    }
    if (readings.stream().noneMatch(Reading.Puzzle.class::isInstance)) {
      throw new Refusal(((Reading.Unreadable) readings.get(0)).located());
    }
    ExitCode code =
        new Frontend(call)
            .run(
                context -> Puzzles.open(readings, SessionScreen::play, context),
                console -> new PlainGames(console).pick(readings));
    boolean improper =
        readings.size() == 1
            && Solutions.of(((Reading.Puzzle) readings.get(0)).board()).count() != 1;
    return improper ? ExitCode.DID_NOT_HOLD : code;
  }
}
