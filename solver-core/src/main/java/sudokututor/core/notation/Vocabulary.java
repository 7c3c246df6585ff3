package sudokututor.core.notation;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Wording;
import sudokututor.core.technique.Catalogue;

/**
 * The words of every language, and the names of the techniques. Phrases are kept without spaces,
 * hyphens or accents, so "X-Wing", "x wing" and "xwing" are one name.
 */
public final class Vocabulary {
  private static final Pattern ACCENTS = Pattern.compile("[\\p{M}&&[^\\u0338]]|['’‘`´\\p{Cf}]");
  private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]");

  private final Map<String, Keyword> keywords = new HashMap<>();
  private final Map<String, Set<TechniqueId>> names = new HashMap<>();

  Vocabulary(List<Wording> languages) {
    List<TechniqueId> techniques = new ArrayList<>(Catalogue.full().ids());
    techniques.add(TechniqueId.SEARCH);
    for (Wording words : languages) {
      for (Keyword keyword : Keyword.values()) {
        words.list(keyword.key()).forEach(phrase -> keywords.put(squeeze(phrase), keyword));
      }
      for (TechniqueId id : techniques) {
        words.list(id.aliasesKey()).forEach(alias -> addName(alias, id));
        words.template(id.name().key()).ifPresent(name -> addName(name, id));
      }
    }
    // An id always means its own technique, even where another has it as an alias.
    techniques.forEach(id -> names.put(squeeze(id.value()), Set.of(id)));
  }

  /** Lower case without accents or apostrophes, and with one spelling for each sign. */
  public static String plain(String text) {
    String bare = ACCENTS.matcher(text).replaceAll("");
    // Decomposing splits ≠ into = and a stroke, which must not be lost with the accents.
    return ACCENTS
        .matcher(Normalizer.normalize(bare, Normalizer.Form.NFKD))
        .replaceAll("")
        .replace("=\u0338", "<>")
        .replaceAll("[\\p{Pd}−]", "-")
        .replaceAll("[⇒→⟹⟶∴]", "=>")
        .toLowerCase(Locale.ROOT);
  }

  Optional<Keyword> keyword(String phrase) {
    return Optional.ofNullable(keywords.get(phrase));
  }

  /** The technique so called. A name that several share says only that there is a pattern. */
  Optional<Token> name(String phrase) {
    Set<TechniqueId> meant = names.get(phrase);
    if (meant == null && phrase.endsWith("s") && !keywords.containsKey(phrase)) {
      meant = names.get(phrase.substring(0, phrase.length() - 1));
    }
    return Optional.ofNullable(meant)
        .map(ids -> ids.size() == 1 ? new Token.Name(ids.iterator().next()) : Token.Sign.PATTERN);
  }

  private void addName(String name, TechniqueId id) {
    // "pez espada (Swordfish)" is also known by its first part.
    String phrase = squeeze(name.replaceFirst("\\(.*", ""));
    names.computeIfAbsent(phrase, unused -> new HashSet<>()).add(id);
  }

  private static String squeeze(String phrase) {
    return SEPARATORS.matcher(plain(phrase)).replaceAll("");
  }
}
