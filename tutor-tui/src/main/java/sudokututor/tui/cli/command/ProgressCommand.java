package sudokututor.tui.cli.command;

import java.time.Instant;
import java.util.Locale;
import picocli.CommandLine.Command;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.lessons.progress.Progress;
import sudokututor.lessons.progress.ProgressReport;
import sudokututor.lessons.progress.Skill;
import sudokututor.tui.cli.invocation.ExitCode;
import sudokututor.tui.cli.invocation.Invocation;
import sudokututor.tui.cli.invocation.Subcommand;
import sudokututor.tui.cli.print.JsonLine;
import sudokututor.tui.store.Store;

/** The learner's record: a table for people, or one JSON object for each technique. */
@Command(name = "progress")
public final class ProgressCommand implements Subcommand {
  @Override
  public ExitCode run(Invocation call) {
    Store store = call.store();
    Progress progress = store.progress();
    Instant now = call.environment().clock().instant();
    if (call.json()) {

      for (TechniqueId technique : ProgressReport.techniques(progress)) {
        call.out().line(json(technique, progress.skill(technique), now));
      }
    } else {
      for (String line : ProgressReport.lines(progress, now, call.words())) {
        call.out().line(call.forPeople(line));
      }
    }
    store.takeWarnings().forEach(warning -> call.warn(call.say(warning)));
    return ExitCode.DONE;
  }

  private static String json(TechniqueId technique, Skill skill, Instant now) {
    JsonLine json =
        new JsonLine()
            .text("technique", technique.value())
            .number("attempts", skill.attempts())
            .number("unaided", skill.unaided())
            .number("mastery", skill.mastery())
            .number("streak", skill.streak())
            .text("trend", skill.trend().name().toLowerCase(Locale.ROOT))
            .number("totalMillis", skill.totalTime().toMillis());
    skill
        .typicalTime()
        .ifPresentOrElse(
            time -> json.number("typicalMillis", time.toMillis()),
            () -> json.text("typicalMillis", null));
    return json.flag("due", skill.isDue(now))
        .text("dueAt", skill.dueAt().map(Instant::toString).orElse(null))
        .end();
  }
}
