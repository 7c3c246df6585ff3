package sudokututor.core.reading;

import java.util.List;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.Geometry;
import sudokututor.core.notation.NotationReader;
import sudokututor.core.notation.UnreadableException;
import sudokututor.core.notation.Vocabulary;

/**
 * Reads a claim from notation or from a plain sentence. The languages may be mixed. It can be
 * shared between threads.
 */
public final class ClaimReader {
  /** The most characters that a claim may have. */
  public static final int MAX_LENGTH = 1000;

  private final NotationReader notation;

  public ClaimReader(List<Wording> languages) {
    notation = new NotationReader(languages);
  }

  public ClaimReading read(String text, Geometry geometry) {
    // Some characters stand for many, so the plain form is measured too.
    String plain = text.length() > MAX_LENGTH ? text : Vocabulary.plain(text).strip();
    if (plain.length() > MAX_LENGTH) {
      return new ClaimReading.Unreadable(Message.of("claim.too-long").count("limit", MAX_LENGTH));
    }
    try {
      return new ClaimReading.Read(notation.read(plain, geometry));
    } catch (UnreadableException e) {
      return new ClaimReading.Unreadable(e.why());
    }
  }
}
