package sudokututor.tui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Wording;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.language.Language;
import sudokututor.tui.cli.names.TechniqueNames;

/** The parts of the manual that come from the program. {@code -Dupdate.docs} writes them afresh. */
class DocumentationTest {
  private static final Set<String> FOR_CONTRIBUTORS =
      Set.of(
          "architecture",
          "drill-bank",
          "fuzzing",
          "mutation-testing",
          "performance",
          "proofs",
          "writing-lessons");

  @Test
  void theReadmeCountsTheLessonsAndTechniques() throws IOException {
    assertSection(
        "README.md",
        "\\d+ lessons on \\d+ techniques",
        Course.listings().size() + " lessons on " + Catalogue.entries().size() + " techniques");
  }

  @Test
  void theListOfTechniquesIsTheCatalogue() throws IOException {
    Wording english = Language.ENGLISH.wording();
    Wording spanish = Language.SPANISH.wording();
    StringBuilder rows = new StringBuilder();
    for (TechniqueId id : TechniqueNames.all()) {
      rows.append(
          String.join(
              " | ",
              "| `" + id + "`" + (Catalogue.isCostly(id) ? " †" : ""),
              english.say(id.name()),
              String.join(", ", english.list(id.aliasesKey())),
              spanish.say(id.name()),
              Double.toString(Catalogue.scoreOf(id)),
              "`"
                  + Course.lessonOf(id)
                      .orElseThrow(() -> new AssertionError("No lesson teaches " + id))
                  + "` |\n"));
    }

    assertSection("docs/techniques.md", "(?s)(?<=\\|---\\|\n).*", rows.toString());
  }

  /** The pages for contributors may name any class. The others are read by the library's users. */
  @Test
  void theManualOffersOnlyExportedClasses() throws IOException {
    Path core = Path.of("../solver-core/src/main/java/sudokututor/core");
    Set<String> internal = new HashSet<>(namesIn(core, Integer.MAX_VALUE));
    internal.removeAll(namesIn(core, 1));
    Pattern call = Pattern.compile("\\b([A-Z]\\w+)(?:\\.[a-z]\\w*[(`]|`)");

    for (String page : namesIn(Path.of("../docs"), 1)) {
      Path file = Path.of("../docs", page + ".md");
      if (Files.exists(file) && !FOR_CONTRIBUTORS.contains(page)) {
        assertThat(call.matcher(Files.readString(file)).results().map(match -> match.group(1)))
            .as("classes named in %s", file)
            .noneMatch(internal::contains);
      }
    }
    assertThat(
            call.matcher(Files.readString(Path.of("../README.md")))
                .results()
                .map(match -> match.group(1)))
        .noneMatch(internal::contains);
  }

  private static List<String> namesIn(Path folder, int depth) throws IOException {
    try (Stream<Path> files = Files.walk(folder, depth)) {
      return files.map(file -> file.getFileName().toString().replaceFirst("\\.\\w+$", "")).toList();
    }
  }

  private static void assertSection(String file, String section, String expected)
      throws IOException {
    Path path = Path.of("..", file);
    String written = Files.readString(path);
    String current = written.replaceFirst(section, Matcher.quoteReplacement(expected));
    if (System.getProperty("update.docs") != null) {
      Files.writeString(path, current);
    }
    assertThat(Files.readString(path))
        .as("%s; run with -Dupdate.docs to bring it up to date", file)
        .contains(expected)
        .isEqualTo(current);
  }
}
