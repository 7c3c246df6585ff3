package sudokututor.tui.cli.batch;

import java.util.List;
import java.util.Optional;
import sudokututor.tui.cli.invocation.ExitCode;
import sudokututor.tui.cli.invocation.Invocation;

/**
 * What a command has to say about one puzzle. It is built on a worker and printed later, in order.
 *
 * @param lines the results, for standard output
 * @param warning a sentence for standard error
 */
public record Answer(List<String> lines, Optional<String> warning, ExitCode code) {
  public void print(Invocation call) {
    lines.forEach(line -> call.out().line(call.json() ? line : call.forPeople(line)));
    warning.map(call::forPeople).ifPresent(call::warn);
  }
}
