package sudokututor.tui.cli.names;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import sudokututor.core.claim.Reason;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.reading.ClaimReading;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Cover;
import sudokututor.lessons.course.Listing;
import sudokututor.lessons.dialogue.Typing;
import sudokututor.lessons.language.Language;
import sudokututor.tui.cli.invocation.Refusal;
import sudokututor.tui.cli.invocation.Usage;

/** Finds a technique by its id, or by any of its names in any language. */
public final class TechniqueNames {
  private TechniqueNames() {}

  /** The catalogue in ladder order, ending with search. */
  public static List<TechniqueId> all() {
    return Stream.concat(Catalogue.full().ids().stream(), Stream.of(TechniqueId.SEARCH)).toList();
  }

  /**
   * Case, accents, spaces and hyphens do not matter. A lesson that teaches one technique names it.
   *
   * @throws Refusal with suggestions, if no technique has that name
   */
  public static TechniqueId resolve(String typed) {
    List<String> ids = all().stream().map(TechniqueId::value).toList();
    if (ids.contains(typed)) {
      return new TechniqueId(typed);
    }
    Names names = new Names(ids);
    forEachName((name, id) -> names.add(name, id.value()));
    // The titles are in over a hundred files, so they are read only when no name fits.
    if (names.find(typed).isEmpty()) {
      addLessons(names);
    }
    return names
        .find(typed)
        .map(TechniqueId::new)
        .or(() -> asInAClaim(typed))
        .orElseThrow(() -> unknown(typed, names));
  }

  private static void addLessons(Names names) {
    for (Listing lesson : Course.listings()) {
      if (lesson.teaches().size() == 1) {
        String taught = lesson.teaches().get(0).value();
        names.add(lesson.id(), taught);
        for (Language language : Language.values()) {
          names.add(Cover.of(lesson.id(), language).title(), taught);
        }
      }
    }
  }

  /** Claims also know the long names of other solvers, such as "Uniqueness Test 1". */
  private static Optional<TechniqueId> asInAClaim(String typed) {
    // A name alone is not always a claim, so it is given a cell.
    return Typing.claim(typed + " r1c1", Geometry.NINE) instanceof ClaimReading.Read read
            && read.claim().conclusions().isEmpty()
            && read.claim().reason().orElse(null) instanceof Reason.Cited cited
            && cited.citation().equals(Citation.of(CellSet.named("r1c1")))
        ? cited.technique()
        : Optional.empty();
  }

  /** Gives every name and other name in every language, with its technique. */
  static void forEachName(BiConsumer<String, TechniqueId> action) {
    for (Language language : Language.values()) {
      Wording words = language.wording();
      for (TechniqueId id : all()) {
        action.accept(words.say(id.name()), id);
        words.list(id.aliasesKey()).forEach(alias -> action.accept(alias, id));
      }
    }
  }

  private static Refusal unknown(String typed, Names names) {
    Message unknown = Message.of("command.unknown-technique").text("name", Usage.quote(typed));
    return new Refusal(
        Message.of("command.see-techniques")
            .with("complaint", Usage.suggesting(unknown, names.near(typed))));
  }
}
