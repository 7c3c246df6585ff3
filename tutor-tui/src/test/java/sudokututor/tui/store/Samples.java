package sudokututor.tui.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.lessons.game.SavedGame;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Outcome;
import sudokututor.lessons.progress.Source;

/** Entries and questions that the tests of the store share. */
final class Samples {
  static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");
  static final TechniqueId PAIR = new TechniqueId("naked-pair");

  private Samples() {}

  static Entry find(int number) {
    return find(PAIR, number);
  }

  static Entry find(TechniqueId technique, int number) {
    return new Entry.Attempt(
        NOON.plusSeconds(number),
        technique,
        Source.DRILL,
        Outcome.UNAIDED,
        Duration.ofMillis(12_500),
        Optional.of("p" + number));
  }

  static int attempts(Store store) {
    return store.progress().skill(PAIR).attempts();
  }

  /** The waiting warnings in English, once each has been shown to have Spanish words too. */
  static List<String> games(Store store) {
    return store.games().stream().map(SavedGame::text).toList();
  }

  static List<String> warnings(Store store) {
    List<Message> warnings = store.takeWarnings();
    Wording english = Language.ENGLISH.wording();
    for (Message warning : warnings) {
      assertThat(Language.SPANISH.wording().say(warning)).isNotEqualTo(english.say(warning));
    }
    return warnings.stream().map(english::say).toList();
  }
}
