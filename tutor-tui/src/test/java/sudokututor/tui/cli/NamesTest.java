package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Listing;
import sudokututor.tui.cli.names.LessonNames;
import sudokututor.tui.cli.names.TechniqueNames;

class NamesTest {
  @ParameterizedTest
  @CsvSource({
    "2, naked-pairs",
    "Naked Pairs, naked-pairs",
    "naked-pair, naked-pairs",
    "par desnudo, naked-pairs",
    "pares desnudos, naked-pairs",
    "xwing, x-wing",
    "Y-Wing, xy-wing"
  })
  void aLessonGoesByManyNames(String typed, String id) {
    assertThat(LessonNames.resolve(typed)).isEqualTo(id);
  }

  @ParameterizedTest
  @CsvSource({
    "XWing, x-wing",
    "hidden_pair, hidden-pair",
    "TRIO DESNUDO, naked-triple",
    "naked-pairs, naked-pair",
    "pares desnudos, naked-pair",
    "y wing, xy-wing",
    "Uniqueness Test 1, unique-rectangle",
    "Finned Franken Swordfish, franken-fish",
    "Locked Candidates Type 1 (Pointing), pointing"
  })
  void aTechniqueGoesByManyNames(String typed, String id) {
    assertThat(TechniqueNames.resolve(typed)).isEqualTo(new TechniqueId(id));
  }

  @Test
  void everyIdNamesItselfInCapitalsToo() {
    for (TechniqueId id : TechniqueNames.all()) {
      assertThat(TechniqueNames.resolve(id.value().toUpperCase(Locale.ROOT))).isEqualTo(id);
    }
    for (Listing lesson : Course.path()) {
      assertThat(LessonNames.resolve(lesson.id().toUpperCase(Locale.ROOT))).isEqualTo(lesson.id());
    }
    assertThat(Stream.of("1", "7", "15", "26", "27", "66").map(LessonNames::resolve))
        .containsExactly(
            "candidates", "full-house", "jellyfish", "wxyz-wing", "finned-x-wing", "tridagon");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "slove; Did you mean solve?",
        "Learn; Did you mean learn?",
        "practce; Did you mean practice?",
        "aprender; Did you mean learn?",
        "tecnicas; Did you mean techniques?",
        "help explian; Did you mean explain?",
        "generate --levle=easy; There is no option --levle. Did you mean --level?",
        "--idioma es; Did you mean --lang?",
        "-json; Did you mean --json?",
        "learn naked-piars; Did you mean naked-pairs?",
        "learn par-desnuod; Did you mean naked-pairs?",
        "learn 0; The lessons are numbered from 1 to",
        "learn zzzz; Give its title, or its number from 1 to",
        "practice swordfsh; Did you mean swordfish?",
        "practice rascacielo; Did you mean skyscraper?",
        "generate --level dificl; Did you mean hard?",
        "worksheet --level begginer; Did you mean beginner?",
        "completion csh; can be bash, zsh or fish"
      })
  void aSlipGetsASuggestion(String arguments, String suggestion) {
    Run.Result result = Run.piped().command(arguments.split(" "));

    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains(suggestion).hasLineCount(1);
  }
}
