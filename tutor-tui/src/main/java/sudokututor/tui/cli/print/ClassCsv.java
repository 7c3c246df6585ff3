package sudokututor.tui.cli.print;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Wording;
import sudokututor.tui.store.ClassTable;

/** The class table for a spreadsheet, with each learner's mastery of every technique. */
public final class ClassCsv {
  private ClassCsv() {}

  public static List<String> lines(ClassTable table, List<TechniqueId> techniques, Wording words) {
    List<String> lines = new ArrayList<>();
    lines.add(record("name", ClassTable.COUNTS, "lastAnswer", techniques));
    for (ClassTable.Row row : table.rows()) {
      List<Integer> mastery =
          techniques.stream().map(id -> row.progress().skill(id).mastery()).toList();
      lines.add(
          record(asText(words.say(row.profile().label())), row.counts(), row.lastDay(), mastery));
    }
    return lines;
  }

  private static String record(String name, List<?> counts, String last, List<?> techniques) {
    return CSVFormat.DEFAULT.format(
        Stream.of(List.of(name), counts, List.of(last), techniques)
            .flatMap(List::stream)
            .toArray());
  }

  /**
   * A spreadsheet would run {@code =1+1}, and turn {@code 3/4} into a date. One that splits at
   * semicolons would also start a new cell after each.
   */
  private static String asText(String name) {
    String split = name.replaceAll(";(?=[\\s\"]*[=+@-])", ";'");
    return Character.isLetter(name.codePointAt(0)) ? split : "'" + split;
  }
}
