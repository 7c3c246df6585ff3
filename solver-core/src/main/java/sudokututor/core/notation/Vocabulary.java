package sudokututor.core.notation;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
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
  private static final Pattern POSSESSIVE = Pattern.compile("\\b(\\p{L}++)['’]s\\b");
  private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]");

  private static final int LONGEST_QUOTE = 24;

  private final Set<String> words = new HashSet<>();
  private final Map<String, Keyword> keywords = new HashMap<>();
  private final Map<String, Set<TechniqueId>> names = new HashMap<>();

  public Vocabulary(List<Wording> languages) {
    List<TechniqueId> techniques = new ArrayList<>(Catalogue.full().ids());
    techniques.add(TechniqueId.SEARCH);
    for (Wording language : languages) {
      for (Keyword keyword : Keyword.values()) {
        language.list(keyword.key()).forEach(phrase -> keywords.put(squeeze(phrase), keyword));
      }
      language.list(Keyword.PATTERN.key()).forEach(this::addWords);
      language.list(Keyword.VARIANT.key()).forEach(this::addWords);
      for (TechniqueId id : techniques) {
        language.list(id.aliasesKey()).forEach(alias -> addName(alias, id));
        language.template(id.name().key()).ifPresent(name -> addName(name, id));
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
        .replaceAll("[⇒→⟹⟶➜➔∴]", "=>")
        .toLowerCase(Locale.ROOT);
  }

  /** A learner's text made safe and short enough to be shown back. */
  public static String quotable(String text) {
    String shown = text.replaceAll("[\\p{C}\\p{M}]", "?");
    return shown.codePointCount(0, shown.length()) <= LONGEST_QUOTE
        ? shown
        : shown.substring(0, shown.offsetByCodePoints(0, LONGEST_QUOTE)) + "…";
  }

  /** "The box's 2" is no plural, though it would look like one without its apostrophe. */
  public String withoutPossessives(String text) {
    return POSSESSIVE
        .matcher(text)
        .replaceAll(
            it ->
                keyword(it.group(1).toLowerCase(Locale.ROOT)).flatMap(Keyword::house).isPresent()
                    ? "$1 the"
                    : "$0");
  }

  /** The one technique with this name. */
  public Optional<TechniqueId> technique(String phrase) {
    return name(phrase)
        .filter(Token.Name.class::isInstance)
        .map(it -> ((Token.Name) it).technique());
  }

  /** Whether it names a kind of pattern, if not one technique. */
  public boolean isPattern(String phrase) {
    return name(phrase).isPresent()
        || keywords.get(phrase) == Keyword.PATTERN
        || keywords.get(phrase.replaceFirst("s$", "")) == Keyword.PATTERN;
  }

  public boolean isVariant(String phrase) {
    return keywords.get(phrase) == Keyword.VARIANT;
  }

  /** The single words of which the names are made. */
  public Set<String> words() {
    return Collections.unmodifiableSet(words);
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

  private void addWords(String name) {
    words.addAll(List.of(SEPARATORS.split(plain(name))));
    words.add(squeeze(name));
  }

  private void addName(String name, TechniqueId id) {
    addWords(name);
    // "pez espada (Swordfish)" is also known by its first part.
    String phrase = squeeze(name.replaceFirst("\\(.*", ""));
    names.computeIfAbsent(phrase, unused -> new HashSet<>()).add(id);
  }

  /** A name without its spaces and hyphens. */
  public static String squeeze(String phrase) {
    return SEPARATORS.matcher(plain(phrase)).replaceAll("");
  }
}
