package sudokututor.core.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import org.junit.jupiter.api.Test;

class TextLinesTest {
  @Test
  void theRestOfALongLineIsNotTakenForTheNext() throws IOException {
    TextLines reader = new TextLines(new StringReader("sí\r\n123456789\n\nend"), 4);

    assertThat(reader.next()).contains("sí");
    assertThat(reader.next()).contains("12345");
    assertThat(reader.next()).contains("");
    assertThat(reader.next()).contains("end");
    assertThat(reader.next()).isEmpty();
  }
}
