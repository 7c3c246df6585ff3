package sudokututor.core.technique.facts;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What each of some sentences asserts about the board. A sentence is listed in one of three ways.
 */
abstract class Claims {
  enum Kind {
    /** It has a predicate. */
    CLAIM,
    /** It is true or false only as part of a sentence, whose predicate reads it. */
    CLAUSE,
    /** It asserts nothing: a definition, a question, an instruction or a joiner. */
    NO_CLAIM
  }

  record Entry(Kind kind, Predicate<SentenceOnBoard> holds) {}

  private final Map<String, Entry> entries = new TreeMap<>();

  /** Every sentence that a technique may say, by its key. */
  static Map<String, Entry> all() {
    return Stream.of(
            new SharedClaims(),
            new NarrationClaims(),
            new SingleClaims(),
            new SubsetClaims(),
            new FishClaims(),
            new ComplexFishClaims(),
            new SingleDigitClaims(),
            new WingClaims(),
            new UniquenessClaims(),
            new ColouringClaims(),
            new ChainClaims(),
            new AlmostLockedSetClaims(),
            new SueDeCoqClaims(),
            new ForcingClaims(),
            new ExocetAndFireworkClaims(),
            new LoopAndTridagonClaims())
        .map(Claims.class::cast)
        .flatMap(family -> family.entries.entrySet().stream())
        .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  final void claim(String key, Predicate<SentenceOnBoard> holds) {
    list(key, new Entry(Kind.CLAIM, holds));
  }

  final void clauses(String... keys) {
    Stream.of(keys).forEach(key -> list(key, new Entry(Kind.CLAUSE, any -> true)));
  }

  final void assertNothing(String... keys) {
    Stream.of(keys).forEach(key -> list(key, new Entry(Kind.NO_CLAIM, any -> true)));
  }

  private void list(String key, Entry entry) {
    if (entries.put(key, entry) != null) {
      throw new IllegalStateException(key + " is listed twice");
    }
  }
}
