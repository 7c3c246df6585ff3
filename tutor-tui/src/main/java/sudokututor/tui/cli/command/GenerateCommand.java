package sudokututor.tui.cli.command;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.format.PositionLine;
import sudokututor.core.generate.Seeds;
import sudokututor.core.grid.Board;
import sudokututor.core.rate.Level;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.lessons.bank.PuzzleMaker;
import sudokututor.tui.cli.batch.OrderedJobs;
import sudokututor.tui.cli.invocation.ExitCode;
import sudokututor.tui.cli.invocation.Invocation;
import sudokututor.tui.cli.invocation.Refusal;
import sudokututor.tui.cli.invocation.Subcommand;
import sudokututor.tui.cli.invocation.Usage;
import sudokututor.tui.cli.names.LevelNames;
import sudokututor.tui.cli.names.TechniqueNames;
import sudokututor.tui.cli.print.JsonLine;
import sudokututor.tui.cli.print.ProgressBar;
import sudokututor.tui.cli.print.Prose;

/** New puzzles for a technique or a level. Each has its own seed, so workers cannot change them. */
@Command(name = "generate")
public final class GenerateCommand implements Subcommand {
  private static final int MOST_PUZZLES = 100_000;

  @Option(names = "--technique", paramLabel = "ID")
  private @Nullable String technique;

  @Option(names = "--level", paramLabel = "LEVEL")
  private @Nullable String level;

  @Option(names = "--count", paramLabel = "N")
  private int count = 1;

  @Option(names = "--seed", paramLabel = "S")
  private long seed = new Random().nextLong();

  @Override
  public ExitCode run(Invocation call) {
    Function<Random, Board> recipe = recipe();
    Usage.requirePositive("--count", count);
    if (count > MOST_PUZZLES) {
      throw new Refusal(Message.of("order.too-many").count("most", MOST_PUZZLES));
    }
    Set<String> made = new HashSet<>();
    try (OrderedJobs<Board> jobs =
            new OrderedJobs<>(
                call.threads(), job -> recipe.apply(Seeds.derive(seed, "puzzle " + job)));
        ProgressBar bar = ProgressBar.of(call.environment(), count)) {
      while (made.size() < count) {
        Board position = jobs.next(count - made.size());
        if (made.add(position.puzzle().toString())) {
          bar.hide();
          print(call, position);
          bar.show(made.size());
        }
      }
    }
    return ExitCode.DONE;
  }

  private Function<Random, Board> recipe() {
    PuzzleMaker maker = new PuzzleMaker(DrillBank.shipped());
    if (technique != null && level == null) {
      TechniqueId wanted = TechniqueNames.resolve(technique);
      return random -> maker.position(wanted, random);
    }
    if (level != null && technique == null) {
      Level wanted = LevelNames.resolve(level);
      return random -> maker.puzzle(wanted, random);
    }
    throw new Refusal(
        Message.of("order.choose-one")
            .items("levels", Stream.of(Level.values()).map(Level::id).toList()));
  }

  private void print(Invocation call, Board position) {
    Board puzzle = position.puzzle();
    if (call.json()) {
      JsonLine json = new JsonLine().text("puzzle", puzzle.toString());
      if (technique != null) {
        json.text("position", PositionLine.write(position));
      }
      call.out().line(json.end());
    } else {
      if (count == 1 && call.environment().outputIsTerminal()) {
        call.out().line(new Prose(call).grid(puzzle));
      }
      call.out().line(puzzle.toString());
    }
    call.out().flush();
  }
}
