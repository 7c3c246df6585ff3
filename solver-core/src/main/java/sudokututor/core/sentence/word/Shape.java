package sudokututor.core.sentence.word;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A regular expression over the meanings of a run of pieces, written with their names: {@code "ROWS
 * NUMBER (AND NUMBER)*"}.
 */
public final class Shape {
  private static final Pattern NAME = Pattern.compile("[A-Z][A-Z_]+");

  private final Pattern pattern;

  /** Replaces one match. It may look at what comes before and after. */
  public interface Rewrite {
    List<Piece> of(Phrase match, Phrase before, Phrase after);
  }

  public Shape(String names) {
    pattern =
        Pattern.compile(
            NAME.matcher(names)
                .replaceAll(name -> String.valueOf(Meaning.valueOf(name.group()).letter()))
                .replace(" ", ""));
  }

  public boolean occursIn(Phrase phrase) {
    return matcher(phrase).find();
  }

  /** Every match, from the left. */
  public List<Phrase> allIn(Phrase phrase) {
    return matcher(phrase).results().map(it -> phrase.slice(it.start(), it.end())).toList();
  }

  /** The phrase with each match replaced. What comes before a match has been rewritten already. */
  public Phrase rewrite(Phrase phrase, Rewrite rewrite) {
    List<Piece> done = new ArrayList<>();
    int at = 0;
    Matcher matcher = matcher(phrase);
    while (matcher.find()) {
      done.addAll(phrase.pieces().subList(at, matcher.start()));
      at = matcher.end();
      done.addAll(
          rewrite.of(
              phrase.slice(matcher.start(), at),
              new Phrase(done),
              phrase.slice(at, phrase.size())));
    }
    done.addAll(phrase.pieces().subList(at, phrase.size()));
    return new Phrase(done);
  }

  /** The phrase with each match replaced by pieces of these meanings, or by nothing. */
  public Phrase replace(Phrase phrase, Meaning... meanings) {
    return rewrite(phrase, (match, before, after) -> Stream.of(meanings).map(Piece::of).toList());
  }

  private Matcher matcher(Phrase phrase) {
    StringBuilder letters = new StringBuilder();
    phrase.pieces().forEach(piece -> letters.append(piece.meaning().letter()));
    return pattern.matcher(letters);
  }
}
