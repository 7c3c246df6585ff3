package sudokututor.core.technique;

import static sudokututor.core.technique.Trait.ASSUMES_ONE_SOLUTION;
import static sudokututor.core.technique.Trait.BASIC;
import static sudokututor.core.technique.Trait.COSTLY;
import static sudokututor.core.technique.Trait.COUNTLESS;
import static sudokututor.core.technique.Trait.EVERYDAY;
import static sudokututor.core.technique.Trait.LAST_RESORT;
import static sudokututor.core.technique.Trait.SINGLE;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokututor.core.deduce.Technique;
import sudokututor.core.technique.als.AlmostLockedSets;
import sudokututor.core.technique.chain.Chains;
import sudokututor.core.technique.colouring.Colourings;
import sudokututor.core.technique.complexfish.ComplexFish;
import sudokututor.core.technique.fish.Fish;
import sudokututor.core.technique.forcing.LastResorts;
import sudokututor.core.technique.intersection.LockedCandidates;
import sudokututor.core.technique.rare.RarePatterns;
import sudokututor.core.technique.single.FullHouse;
import sudokututor.core.technique.single.HiddenSingle;
import sudokututor.core.technique.single.NakedSingle;
import sudokututor.core.technique.singledigit.SingleDigitPatterns;
import sudokututor.core.technique.subset.HiddenSet;
import sudokututor.core.technique.subset.NakedSet;
import sudokututor.core.technique.uniqueness.Uniqueness;
import sudokututor.core.technique.wing.Wings;

/** Each technique's score, family and traits. Of two with the same score, the upper goes first. */
final class TraitTable {
  private static final Map<String, Technique> BY_ID =
      Stream.of(
              List.of(
                  new FullHouse(),
                  new HiddenSingle(),
                  new NakedSingle(),
                  LockedCandidates.POINTING,
                  LockedCandidates.CLAIMING,
                  NakedSet.PAIR,
                  HiddenSet.PAIR,
                  NakedSet.TRIPLE,
                  Fish.X_WING,
                  HiddenSet.TRIPLE,
                  Fish.SWORDFISH,
                  NakedSet.QUAD,
                  Fish.JELLYFISH,
                  HiddenSet.QUAD),
              SingleDigitPatterns.all(),
              Wings.all(),
              Uniqueness.all(),
              ComplexFish.all(),
              Colourings.all(),
              Chains.all(),
              AlmostLockedSets.all(),
              RarePatterns.all(),
              LastResorts.all())
          .<Technique>flatMap(List::stream)
          .collect(
              Collectors.toUnmodifiableMap(
                  technique -> technique.id().value(), Function.identity()));

  private static final List<Catalogue.Entry> ALL =
      List.of(
          entry("full-house", 1.0, Family.SINGLES, SINGLE, BASIC, EVERYDAY),
          entry("naked-single", 1.5, Family.BASICS, SINGLE, BASIC, EVERYDAY),
          entry("hidden-single", 2.3, Family.BASICS, SINGLE, BASIC, EVERYDAY),
          entry("pointing", 2.6, Family.INTERSECTIONS, BASIC, EVERYDAY),
          entry("claiming", 2.8, Family.INTERSECTIONS, BASIC, EVERYDAY),
          entry("naked-pair", 3.0, Family.BASICS, BASIC, EVERYDAY),
          entry("hidden-pair", 3.2, Family.HIDDEN_SUBSETS, BASIC, EVERYDAY),
          entry("naked-triple", 3.4, Family.BASICS, BASIC, EVERYDAY),
          entry("x-wing", 3.6, Family.FISH, EVERYDAY),
          entry("hidden-triple", 3.8, Family.HIDDEN_SUBSETS, BASIC, EVERYDAY),
          entry("swordfish", 4.0, Family.FISH, EVERYDAY),
          entry("remote-pair", 4.0, Family.WINGS),
          entry("skyscraper", 4.0, Family.SINGLE_DIGIT_PATTERNS),
          entry("two-string-kite", 4.1, Family.SINGLE_DIGIT_PATTERNS),
          entry("turbot-fish", 4.2, Family.SINGLE_DIGIT_PATTERNS),
          entry("empty-rectangle", 4.3, Family.SINGLE_DIGIT_PATTERNS),
          entry("xy-wing", 4.3, Family.WINGS),
          entry("xyz-wing", 4.4, Family.WINGS),
          entry("chute-remote-pair", 4.4, Family.WINGS),
          entry("w-wing", 4.5, Family.WINGS),
          entry("m-wing", 4.6, Family.WINGS),
          entry("unique-rectangle", 4.6, Family.UNIQUENESS, ASSUMES_ONE_SOLUTION),
          entry("naked-quad", 5.0, Family.BASICS, EVERYDAY),
          entry("bug", 5.0, Family.UNIQUENESS, ASSUMES_ONE_SOLUTION),
          entry("hidden-rectangle", 5.0, Family.UNIQUENESS, ASSUMES_ONE_SOLUTION),
          entry("avoidable-rectangle", 5.0, Family.UNIQUENESS, ASSUMES_ONE_SOLUTION),
          entry("jellyfish", 5.2, Family.FISH, EVERYDAY),
          entry("extended-rectangle", 5.2, Family.UNIQUENESS, ASSUMES_ONE_SOLUTION),
          entry("unique-loop", 5.2, Family.UNIQUENESS, ASSUMES_ONE_SOLUTION),
          entry("finned-x-wing", 5.3, Family.FISH),
          entry("hidden-quad", 5.4, Family.HIDDEN_SUBSETS, EVERYDAY),
          entry("sashimi-x-wing", 5.4, Family.FISH),
          entry("simple-colouring", 5.5, Family.COLOURING),
          entry("finned-swordfish", 5.6, Family.FISH),
          entry("sashimi-swordfish", 5.7, Family.FISH),
          entry("wxyz-wing", 5.7, Family.WINGS),
          entry("multi-colouring", 6.0, Family.COLOURING),
          entry("finned-jellyfish", 6.2, Family.FISH),
          entry("sashimi-jellyfish", 6.3, Family.FISH),
          entry("x-cycle", 6.5, Family.CHAINS, COUNTLESS),
          entry("x-chain", 6.6, Family.CHAINS, COUNTLESS),
          entry("xy-chain", 6.7, Family.CHAINS, COUNTLESS),
          entry("grouped-x-cycle", 6.8, Family.CHAINS, COUNTLESS),
          entry("3d-medusa", 6.9, Family.COLOURING),
          entry("sue-de-coq", 7.0, Family.ALMOST_LOCKED_SETS, COUNTLESS),
          entry("aligned-pair-exclusion", 7.0, Family.ALMOST_LOCKED_SETS, COUNTLESS),
          entry("aic", 7.2, Family.CHAINS, COUNTLESS),
          entry("als-xz", 7.4, Family.ALMOST_LOCKED_SETS, COUNTLESS),
          entry("fireworks", 7.5, Family.RARE_PATTERNS),
          entry("grouped-aic", 7.6, Family.CHAINS, COSTLY),
          entry("als-xy-wing", 7.7, Family.ALMOST_LOCKED_SETS, COSTLY),
          entry("death-blossom", 7.8, Family.ALMOST_LOCKED_SETS, COSTLY),
          entry("als-chain", 7.9, Family.ALMOST_LOCKED_SETS, COSTLY),
          entry("sk-loop", 8.0, Family.RARE_PATTERNS),
          entry("exocet", 8.0, Family.RARE_PATTERNS),
          entry("tridagon", 8.0, Family.RARE_PATTERNS),
          entry("digit-forcing-chain", 8.1, Family.LAST_RESORTS, COSTLY, LAST_RESORT),
          entry("nishio", 8.2, Family.LAST_RESORTS, COSTLY, LAST_RESORT),
          entry("cell-forcing-chain", 8.3, Family.LAST_RESORTS, COSTLY, LAST_RESORT),
          entry("unit-forcing-chain", 8.4, Family.LAST_RESORTS, COSTLY, LAST_RESORT),
          entry("franken-fish", 8.5, Family.FISH, COSTLY),
          entry("pattern-overlay", 8.5, Family.LAST_RESORTS, COSTLY, LAST_RESORT),
          entry("kraken-fish", 8.6, Family.FISH, COSTLY),
          entry("mutant-fish", 8.6, Family.FISH, COSTLY),
          entry("bowmans-bingo", 8.8, Family.LAST_RESORTS, COSTLY, LAST_RESORT),
          entry("forcing-net", 9.0, Family.LAST_RESORTS, COSTLY, LAST_RESORT),
          entry("nested-forcing-net", 10.0, Family.LAST_RESORTS, COSTLY, LAST_RESORT));

  private TraitTable() {}

  /** It refuses to leave out a technique that a family lists. */
  static List<Catalogue.Entry> all() {
    Set<String> missing = new HashSet<>(BY_ID.keySet());
    for (Catalogue.Entry entry : ALL) {
      missing.remove(entry.id().value());
    }
    if (!missing.isEmpty()) {
      throw new IllegalStateException("Add an entry to TraitTable for " + missing);
    }
    return ALL;
  }

  private static Catalogue.Entry entry(String id, double score, Family family, Trait... traits) {
    Technique technique = BY_ID.get(id);
    if (technique == null) {
      throw new IllegalStateException("Add " + id + " to its family's all(), or correct its id");
    }
    return new Catalogue.Entry(technique, score, family, Set.of(traits));
  }
}
