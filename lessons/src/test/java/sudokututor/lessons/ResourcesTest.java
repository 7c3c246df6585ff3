package sudokututor.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Wording;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Listing;
import sudokututor.lessons.language.Language;

/** The resources and the code agree: nothing is missing, and no file is left over. */
class ResourcesTest {
  private static final Path LESSONS = Path.of("src/main/resources/sudokututor/lessons");
  private static final Path CORE_MESSAGES =
      Path.of("../solver-core/src/main/resources/sudokututor/core/messages");
  private static final Pattern START_OF_A_KEY = Pattern.compile("\"([a-z0-9-]+)\\.");

  @Test
  void everyTechniqueHasItsWordsItsDrillsAndItsLesson() {
    SoftAssertions softly = new SoftAssertions();
    for (Catalogue.Entry entry : Catalogue.entries()) {
      TechniqueId id = entry.technique().id();
      List<String> keys =
          List.of(
              id.name().key(),
              id.withArticle().key(),
              id.definition().key(),
              id.howToPoint().key(),
              entry.family().label().key());
      softly.assertThat(unworded(keys)).as("messages to write for %s", id).isEmpty();
      softly
          .assertThat(DrillBank.shipped().positions(id))
          .withFailMessage("Mine the drills of %s (docs/drill-bank.md)", id)
          .isNotEmpty();
      softly
          .assertThat(Course.lessonOf(id))
          .withFailMessage("Write a lesson that teaches %s (docs/writing-lessons.md)", id)
          .isPresent();
    }
    softly.assertAll();
  }

  @Test
  void everyLessonHasANamedChapterAndTeachesTechniquesThatExist() {
    for (Listing listing : Course.listings()) {
      assertThat(unworded(List.of(listing.chapter().heading().key())))
          .as("messages to write")
          .isEmpty();
      assertThat(listing.teaches())
          .as("%s.teaches", listing.id())
          .allMatch(id -> drilled().contains(id.value()), "is in the catalogue");
    }
  }

  @Test
  void aChapterListsEveryLessonFile() throws IOException {
    Set<String> files = namesIn(LESSONS.resolve("course"), ".properties");
    files.remove("course");
    for (Language language : Language.values()) {
      files.addAll(namesIn(LESSONS.resolve(language.code()), ".md"));
    }
    Course.listings().forEach(listing -> files.remove(listing.id()));

    assertThat(files).as("lessons to list under course/chapters/, or to delete").isEmpty();
  }

  @Test
  void everyFileOfTheBankBelongsToATechnique() throws IOException {
    Set<String> files = namesIn(LESSONS.resolve("bank"), ".txt");
    files.removeAll(drilled());

    assertThat(files).as("files of the bank that no technique has as its id").isEmpty();
  }

  /** Most keys are put together as the program runs, so only their first word can be traced. */
  @Test
  void someCodeOrTechniqueUsesEveryMessageFile() throws IOException {
    Set<String> files = namesIn(CORE_MESSAGES, ".properties");
    for (Language language : Language.values()) {
      files.addAll(namesIn(LESSONS.resolve(language.code()).resolve("messages"), ".properties"));
    }
    files.removeAll(drilled());
    for (String module : List.of("solver-core", "lessons", "tutor-tui")) {
      try (Stream<Path> tree = Files.walk(Path.of("..", module, "src/main/java"))) {
        for (Path source : tree.filter(path -> path.toString().endsWith(".java")).toList()) {
          START_OF_A_KEY
              .matcher(Files.readString(source))
              .results()
              .forEach(start -> files.remove(start.group(1)));
        }
      }
    }

    assertThat(files).as("message files with which no key in the code begins").isEmpty();
  }

  private static List<String> drilled() {
    return Stream.concat(Catalogue.full().ids().stream(), Stream.of(TechniqueId.SEARCH))
        .map(TechniqueId::value)
        .toList();
  }

  private static List<String> unworded(List<String> keys) {
    List<String> missing = new ArrayList<>();
    for (Language language : Language.values()) {
      Wording words = language.wording();
      keys.stream()
          .filter(key -> words.template(key).isEmpty())
          .forEach(key -> missing.add(key + " (" + language.code() + ")"));
    }
    return missing;
  }

  private static Set<String> namesIn(Path folder, String ending) throws IOException {
    Set<String> names = new HashSet<>();
    try (Stream<Path> files = Files.list(folder)) {
      files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(ending))
          .forEach(name -> names.add(name.substring(0, name.length() - ending.length())));
    }
    return names;
  }
}
