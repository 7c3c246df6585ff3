package sudokututor.tui.launch;

import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.lessons.drill.DrillRun;
import sudokututor.lessons.session.Session;
import sudokututor.tui.cli.invocation.ExitCode;
import sudokututor.tui.cli.invocation.Invocation;
import sudokututor.tui.cli.invocation.Subcommand;
import sudokututor.tui.cli.names.TechniqueNames;
import sudokututor.tui.plain.PlainSession;
import sudokututor.tui.screen.home.Practice;

/** {@code practice [TECHNIQUE]}: drills on one technique, or a mixed review of what is due. */
@Command(name = "practice", aliases = "practise")
public final class PracticeCommand implements Subcommand {
  @Parameters(arity = "0..1", paramLabel = "TECHNIQUE", descriptionKey = "technique")
  private @Nullable String name;

  @Override
  public ExitCode run(Invocation call) {
    Optional<TechniqueId> technique = Optional.ofNullable(name).map(TechniqueNames::resolve);
    return new Frontend(call)
        .run(
            context -> Practice.open(technique, context),
            console -> {
              console.say(Message.of("plain.help"));
              console.say(Message.of("drill.plain.play"));
              console.print("");
              new PlainSession(console)
                  .run(
                      Session.of(
                          DrillRun.of(
                              technique,
                              console.store().progress(),
                              new Random().nextLong(),
                              console.now())));
            });
  }
}
