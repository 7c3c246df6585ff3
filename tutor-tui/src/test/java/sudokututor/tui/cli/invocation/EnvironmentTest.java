package sudokututor.tui.cli.invocation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EnvironmentTest {
  private static final Locale MEXICO = Locale.forLanguageTag("es-MX");

  @Test
  void onWindowsTheSystemsLanguageStandsInForTheVariable() {
    assertThat(Environment.withLocale(Map.of(), MEXICO)).containsEntry("LANG", "es_MX");
    assertThat(Environment.withLocale(Map.of("Lang", "en_GB"), MEXICO))
        .containsEntry("LANG", "en_GB");
  }
}
