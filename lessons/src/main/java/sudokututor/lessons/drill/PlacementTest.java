package sudokututor.lessons.drill;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.lessons.course.Chapter;
import sudokututor.lessons.course.ClosingPage;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Listing;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Outcome;

/**
 * Finds the chapter at which to start. It asks one question a chapter, in order, with a second
 * chance after a miss. The first chapter in which both are missed is the place.
 */
public record PlacementTest() implements RoundPlan {
  /** The chapter that is being tried, and how many of its questions have been missed. */
  private record Place(int index, int misses) {
    static Place after(List<Result> results) {
      Place place = new Place(0, 0);
      for (Result result : results) {
        place =
            result.isRight()
                ? new Place(place.index + 1, 0)
                : new Place(place.index, place.misses + 1);
      }
      return place;
    }

    Chapter chapter() {
      return Course.chapters().get(index);
    }

    Listing firstItem() {
      return Course.itemsOf(chapter()).get(0);
    }
  }

  @Override
  public Optional<Drill> next(State state, Random random, Instant now) {
    Place place = Place.after(state.results());
    // The optional chapters have no questions, so the test stops at the first of them.
    return place.chapter().placement().stream()
        .skip(place.misses())
        .findFirst()
        .map(technique -> Drill.inTest(technique, place.chapter(), state.progress(), random));
  }

  @Override
  public Message heading(State state) {
    return Message.of("drill.heading.placement");
  }

  @Override
  public Message introduction(State state, Instant now) {
    return Message.of("drill.first.placement");
  }

  @Override
  public boolean allowsHints() {
    return false;
  }

  /** To miss what has never been taught is no reason to review it. */
  @Override
  public boolean records(Outcome outcome) {
    return outcome == Outcome.UNAIDED;
  }

  @Override
  public List<Entry> earned(State state, Instant now) {
    Place place = Place.after(state.results());
    return Stream.concat(
            Course.chapters().stream()
                .limit(place.index())
                .map(known -> new Entry.Passed(now, known.placedOutId())),
            Stream.of(place.firstItem())
                .filter(item -> state.progress().pageReached(item.id()).isEmpty())
                .map(item -> item.bookmark(now)))
        .toList();
  }

  @Override
  public ClosingPage closing(State state, Board lastBoard) {
    Place place = Place.after(state.results());
    Message verdict =
        Message.of(place.index() == 0 ? "drill.placed.first" : "drill.placed")
            .count("known", place.index())
            .with("chapter", place.chapter().name());
    return ClosingPage.of(
            state.language().wording().say("course.placement"), lastBoard, List.of(verdict))
        .leadingTo(Optional.of(place.firstItem()), state.language());
  }
}
