package sudokututor.tui.cli.command;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sudokututor.core.explain.Message;
import sudokututor.core.rate.Level;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.tui.cli.batch.OrderedJobs;
import sudokututor.tui.cli.invocation.ExitCode;
import sudokututor.tui.cli.invocation.Invocation;
import sudokututor.tui.cli.invocation.Refusal;
import sudokututor.tui.cli.invocation.Subcommand;
import sudokututor.tui.cli.invocation.Usage;
import sudokututor.tui.cli.names.LevelNames;
import sudokututor.tui.cli.names.TechniqueNames;
import sudokututor.tui.cli.print.ProgressBar;
import sudokututor.tui.worksheet.Exercise;
import sudokututor.tui.worksheet.Topic;
import sudokututor.tui.worksheet.Worksheet;

/** A printable page of exercises for a technique or a level, with their answers. */
@Command(name = "worksheet")
public final class WorksheetCommand implements Subcommand {
  private static final int USUAL_COUNT = 6;
  private static final int MOST_EXERCISES = 40;
  private static final int LONGEST_TITLE = 80;
  // The seed is printed on the sheet, so a chosen one is short enough to copy.
  private static final int SEEDS = 1_000_000;

  @Option(names = "--technique", paramLabel = "ID")
  private @Nullable String technique;

  @Option(names = "--level", paramLabel = "LEVEL")
  private @Nullable String level;

  @Option(names = "--count", paramLabel = "N")
  private @Nullable Integer count;

  @Option(names = "--seed", paramLabel = "S")
  private long seed = new Random().nextInt(SEEDS);

  @Option(names = "--title", paramLabel = "TEXT")
  private String title = "";

  @Option(names = "--output", paramLabel = "FILE")
  private String output = "-";

  @Override
  public ExitCode run(Invocation call) {
    Topic topic = topic();
    int wanted = wanted(topic);
    if (title.codePointCount(0, title.length()) > LONGEST_TITLE) {
      throw new Refusal(Message.of("worksheet.long-title").count("most", LONGEST_TITLE));
    }
    if (output.equals("-")) {
      call.out().print(page(call, topic, wanted));
      return ExitCode.DONE;
    }
    OutputFile file = new OutputFile(output, Worksheet.SIGNATURE, "worksheet.occupied");
    file.check();
    file.save(page(call, topic, wanted).getBytes(StandardCharsets.UTF_8));
    call.warn(call.forPeople(call.say(file.named("worksheet.saved"))));
    return ExitCode.DONE;
  }

  private Topic topic() {
    if (technique != null && level == null) {
      return Topic.of(TechniqueNames.resolve(technique), DrillBank.shipped());
    }
    if (level != null && technique == null) {
      return Topic.of(LevelNames.resolve(level), DrillBank.shipped());
    }
    throw new Refusal(
        Message.of("order.choose-one")
            .items("levels", Stream.of(Level.values()).map(Level::id).toList()));
  }

  private int wanted(Topic topic) {
    if (topic.supply() == 0) {
      throw new Refusal(Message.of("worksheet.no-positions"));
    }
    int wanted = count == null ? Math.min(USUAL_COUNT, topic.supply()) : count;
    Usage.requirePositive("--count", wanted);
    if (wanted > MOST_EXERCISES) {
      throw new Refusal(Message.of("worksheet.too-many").count("most", MOST_EXERCISES));
    }
    if (wanted > topic.supply()) {
      throw new Refusal(Message.of("worksheet.too-few").count("most", topic.supply()));
    }
    return wanted;
  }

  private String page(Invocation call, Topic topic, int wanted) {
    List<Exercise> made = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    try (OrderedJobs<Exercise> jobs =
            new OrderedJobs<>(call.threads(), topic.exercises(wanted, seed));
        ProgressBar bar = ProgressBar.of(call.environment(), wanted)) {
      while (made.size() < wanted) {
        Exercise exercise = jobs.next(wanted - made.size());
        if (!topic.mayRepeat() || seen.add(exercise.fingerprint())) {
          made.add(exercise);
          bar.show(made.size());
        }
      }
    }
    Optional<String> heading = Optional.of(title.strip()).filter(text -> !text.isEmpty());
    return new Worksheet(topic, made, heading, seed, call.language()).html();
  }
}
