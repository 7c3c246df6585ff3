package sudokututor.tui.cli.names;

import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The names that some ids go by. Case, accents, spaces and punctuation do not matter. */
public final class Names {
  private static final int MOST_SUGGESTIONS = 3;
  private static final Pattern IGNORED = Pattern.compile("[\\p{M}\\s_/'’-]+");

  private final Map<String, String> ids = new LinkedHashMap<>();

  public Names(List<String> ids) {
    ids.forEach(id -> add(id, id));
  }

  /** A name that is taken keeps its first meaning. */
  public void add(String name, String id) {
    ids.putIfAbsent(key(name), id);
  }

  public Optional<String> find(String typed) {
    return Optional.ofNullable(ids.get(key(typed)));
  }

  /** The ids that someone may have meant. */
  public List<String> near(String typed) {
    return Misspellings.among(ids.keySet(), key(typed)).stream()
        .flatMap(name -> find(name).stream())
        .distinct()
        .limit(MOST_SUGGESTIONS)
        .toList();
  }

  private static String key(String name) {
    return IGNORED
        .matcher(Normalizer.normalize(name, Normalizer.Form.NFD))
        .replaceAll("")
        .toLowerCase(Locale.ROOT);
  }
}
