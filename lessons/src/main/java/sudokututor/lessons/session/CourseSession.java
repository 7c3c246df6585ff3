package sudokututor.lessons.session;

import java.time.Instant;
import java.util.List;
import java.util.Random;
import sudokututor.core.format.PositionLine;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Lesson;
import sudokututor.lessons.course.LessonRun;
import sudokututor.lessons.course.Listing;
import sudokututor.lessons.drill.ChapterTest;
import sudokututor.lessons.drill.MixedReview;
import sudokututor.lessons.drill.PlacementTest;
import sudokututor.lessons.drill.RoundPlan;
import sudokututor.lessons.game.Game;
import sudokututor.lessons.progress.Entry;

/**
 * Something that {@code learn} opens, ready for a front end.
 *
 * @param entries what to remember on opening it
 */
public record CourseSession(Session session, List<Entry> entries) {
  public static final String PLACEMENT = "placement";
  public static final String TODAY = "today";

  /** Opens an item of the path, the placement test or the day's review, by its id. */
  public static CourseSession open(String id, Learner learner, long seed) {
    Instant now = learner.now();
    if (id.equals(PLACEMENT) || id.equals(TODAY)) {
      RoundPlan plan =
          id.equals(TODAY) ? MixedReview.forToday(learner.progress(), now) : new PlacementTest();
      return new CourseSession(Session.of(plan, learner, seed), List.of());
    }
    Listing item = Course.find(id).orElseThrow();
    // Going over a puzzle or a test again does not move the learner's place in the course.
    List<Entry> bookmark =
        item.isDone(learner.progress()) ? List.of() : List.of(item.bookmark(now));
    return switch (item.kind()) {
      case LESSON -> of(resumed(item, learner), now);
      case PUZZLE ->
          new CourseSession(
              Session.play(Game.of(PositionLine.parse(item.givens())), learner), bookmark);
      case TEST ->
          new CourseSession(
              Session.of(ChapterTest.of(item, new Random(seed)), learner, seed), bookmark);
    };
  }

  /** A lesson that is looked up in the middle of something, to which its end returns. */
  public static CourseSession aside(Listing lesson, Learner learner) {
    return of(resumed(lesson, learner).aside(), learner.now());
  }

  private static LessonRun resumed(Listing lesson, Learner learner) {
    return LessonRun.resume(
        Lesson.load(lesson, learner.language()), learner.progress(), learner.now());
  }

  private static CourseSession of(LessonRun run, Instant now) {
    return new CourseSession(Session.of(run), List.of(run.bookmark(now)));
  }
}
