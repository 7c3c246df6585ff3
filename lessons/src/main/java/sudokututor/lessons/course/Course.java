package sudokututor.lessons.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokututor.core.deduce.Ladder;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.progress.Progress;

/** The lessons in order, as the files under {@code course/chapters/} list them. */
public final class Course {
  /** A lesson's place in the course. Its pages are loaded only when it is opened. */
  public record Listing(
      String id, String chapter, List<TechniqueId> teaches, List<String> buildsOn) {
    public Message chapterName() {
      return Message.of("lesson.chapter." + chapter);
    }

    /** What the lesson is about, and the lessons that it builds on. */
    public Message about(Language language) {
      return Message.of(buildsOn.isEmpty() ? "lesson.about" : "lesson.about.building")
          .text("summary", Cover.of(id, language).summary())
          .items(
              "lessons",
              buildsOn.stream().map(earlier -> Cover.of(earlier, language).title()).toList());
    }
  }

  private static final List<Listing> LISTINGS = read();

  private Course() {}

  public static List<Listing> listings() {
    return LISTINGS;
  }

  /** The ids of the lessons that have a number, from 1. The numbers do not follow the course. */
  public static List<String> numbered() {
    return LessonData.load("course").list("numbered");
  }

  public static Optional<Listing> find(String id) {
    return LISTINGS.stream().filter(listing -> listing.id().equals(id)).findFirst();
  }

  /** The id of the lesson that teaches a technique. */
  public static Optional<String> lessonOf(TechniqueId technique) {
    return LISTINGS.stream()
        .filter(listing -> listing.teaches().contains(technique))
        .map(Listing::id)
        .findFirst();
  }

  /** What a new drill of this technique must be free of. */
  public static Ladder simplerAndTaughtBefore(TechniqueId technique) {
    List<TechniqueId> taught =
        LISTINGS.stream()
            .flatMap(listing -> listing.teaches().stream())
            .takeWhile(id -> !id.equals(technique))
            .toList();
    return Catalogue.full().before(technique).only(taught::contains);
  }

  /** The lesson left half done, or else the next unfinished one; none when all are finished. */
  public static Optional<Listing> next(Progress progress) {
    Optional<Listing> last = progress.lastLesson().flatMap(Course::find);
    if (last.isPresent() && progress.pageReached(last.get().id()).isPresent()) {
      return last;
    }
    int from = last.map(LISTINGS::indexOf).orElse(0);
    return Stream.concat(LISTINGS.stream().skip(from), LISTINGS.stream())
        .filter(listing -> !progress.isFinished(listing.id()))
        .findFirst();
  }

  /** The techniques of the finished lessons, and those found unaided. */
  public static Set<TechniqueId> studied(Progress progress) {
    return Stream.concat(
            LISTINGS.stream()
                .filter(listing -> progress.isFinished(listing.id()))
                .flatMap(listing -> listing.teaches().stream()),
            progress.practised().stream()
                .filter(technique -> progress.skill(technique).unaided() > 0))
        .collect(Collectors.toUnmodifiableSet());
  }

  private static List<Listing> read() {

    List<Listing> listings = new ArrayList<>();
    for (String chapter : LessonData.load("course").list("chapters")) {
      LessonData data = LessonData.load("chapters/" + chapter);
      for (String id : data.list("lessons")) {
        listings.add(
            new Listing(
                id,
                chapter,
                data.list(id + ".teaches").stream().map(TechniqueId::new).toList(),
                data.list(id + ".builds-on")));
      }
    }
    return List.copyOf(listings);
  }
}
