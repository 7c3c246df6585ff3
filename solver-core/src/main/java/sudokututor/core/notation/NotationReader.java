package sudokututor.core.notation;

import java.util.List;
import java.util.regex.Pattern;
import sudokututor.core.claim.Claim;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.Geometry;

/**
 * Reads a claim that is written in signs and names, such as {@code naked pair r1c1,r1c2 =>
 * r1c5<>9}. Its few words come from each language's {@code notation.properties}.
 */
public final class NotationReader {
  private static final Pattern THREE_DIGITS = Pattern.compile("[1-9]{3}");

  private final Vocabulary vocabulary;

  public NotationReader(List<Wording> languages) {
    vocabulary = new Vocabulary(languages);
  }

  /** Takes a text that {@link Vocabulary#plain} has been over. */
  public Claim read(String plain, Geometry geometry) throws UnreadableException {
    if (THREE_DIGITS.matcher(plain).matches()) {
      throw new UnreadableException(
          Message.of("claim.three-digits")
              .text("first", plain.substring(0, 1))
              .text("second", plain.substring(1, 2))
              .text("third", plain.substring(2)));
    }
    return ClaimParser.parse(new Lexer(vocabulary, geometry, StepLine.unlabelled(plain)).tokens());
  }
}
