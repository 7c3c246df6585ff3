package sudokututor.lessons.course;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokututor.core.deduce.Ladder;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.progress.Progress;

/** The curriculum: what is taught when, as the files under {@code course/chapters/} list it. */
public final class Course {
  private static final LessonData DATA = LessonData.load("course");
  private static final List<Listing> PATH =
      DATA.list("chapters").stream().flatMap(Course::read).toList();

  private Course() {}

  /** Every lesson, puzzle and test, in order. */
  public static List<Listing> path() {
    return PATH;
  }

  /** The lessons of the path. */
  public static List<Listing> listings() {
    return PATH.stream().filter(item -> item.kind() == Listing.Kind.LESSON).toList();
  }

  public static List<Chapter> chapters() {
    return PATH.stream().map(Listing::chapter).distinct().toList();
  }

  public static List<Listing> itemsOf(Chapter chapter) {
    return PATH.stream().filter(item -> item.chapter().id().equals(chapter.id())).toList();
  }

  /** The ids of the lessons that have a number, from 1. The numbers do not follow the path. */
  public static List<String> numbered() {
    return DATA.list("numbered");
  }

  public static Optional<Listing> find(String id) {
    return PATH.stream().filter(listing -> listing.id().equals(id)).findFirst();
  }

  /** The item of the path that has these givens, however the learner came by them. */
  public static Optional<Listing> puzzleOf(Board board) {
    String givens = board.toString();
    return PATH.stream().filter(item -> item.givens().equals(givens)).findFirst();
  }

  /** The id of the lesson that teaches a technique. */
  public static Optional<String> lessonOf(TechniqueId technique) {
    return PATH.stream()
        .filter(listing -> listing.teaches().contains(technique))
        .map(Listing::id)
        .findFirst();
  }

  /** What a learner who has followed the path knows once this item is done. */
  public static Set<TechniqueId> taughtBy(Listing item) {
    return PATH.subList(0, PATH.indexOf(item) + 1).stream()
        .flatMap(Listing::techniques)
        .collect(Collectors.toUnmodifiableSet());
  }

  /** What a new drill of this technique must be free of. */
  public static Ladder simplerAndTaughtBefore(TechniqueId technique) {
    List<TechniqueId> taught =
        PATH.stream()
            .flatMap(listing -> listing.teaches().stream())
            .takeWhile(id -> !id.equals(technique))
            .toList();
    return Catalogue.full().before(technique).only(taught::contains);
  }

  /** The item left half done, or else the next without a tick; none when all have one. */
  public static Optional<Listing> next(Progress progress) {
    Optional<Listing> last = progress.lastLesson().flatMap(Course::find);
    if (last.isPresent() && progress.pageReached(last.get().id()).isPresent()) {
      return last;
    }
    return undoneFrom(last.map(PATH::indexOf).orElse(0), progress).findFirst();
  }

  /** The next item without a tick, other than this one. */
  public static Optional<Listing> after(Listing item, Progress progress) {
    return undoneFrom(PATH.indexOf(item), progress).filter(next -> !next.equals(item)).findFirst();
  }

  /** The techniques of ticked lessons and of chapters placed out of, and those found unaided. */
  public static Set<TechniqueId> studied(Progress progress) {
    return Stream.concat(
            PATH.stream()
                .filter(
                    item ->
                        item.isDone(progress) || progress.hasPassed(item.chapter().placedOutId()))
                .flatMap(Listing::techniques),
            progress.practised().stream()
                .filter(technique -> progress.skill(technique).unaided() > 0))
        .collect(Collectors.toUnmodifiableSet());
  }

  private static Stream<Listing> undoneFrom(int index, Progress progress) {
    return Stream.concat(PATH.stream().skip(index), PATH.stream())
        .filter(item -> !item.isDone(progress));
  }

  private static Stream<Listing> read(String name) {
    LessonData data = LessonData.load("chapters/" + name);
    Chapter chapter =
        new Chapter(
            name,
            data.find("optional").isPresent(),
            data.find("on-paper").isPresent(),
            techniques(data, "placement"));
    return data.list("items").stream()
        .map(
            id -> {
              Listing.Kind kind =
                  id.equals(name + "-test")
                      ? Listing.Kind.TEST
                      : id.startsWith(name + "-puzzle-")
                          ? Listing.Kind.PUZZLE
                          : Listing.Kind.LESSON;
              return new Listing(
                  id,
                  kind,
                  chapter,
                  techniques(data, id + ".teaches"),
                  techniques(data, id + ".introduces"),
                  data.list(id + ".builds-on"),
                  kind == Listing.Kind.PUZZLE ? data.get(id + ".givens") : "");
            });
  }

  private static List<TechniqueId> techniques(LessonData data, String key) {
    return data.list(key).stream().map(TechniqueId::new).toList();
  }
}
