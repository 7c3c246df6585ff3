package sudokututor.lessons.course;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sudokututor.core.explain.Message;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Conversation;
import sudokututor.lessons.dialogue.ConversationRun;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Outcome;
import sudokututor.lessons.progress.Progress;
import sudokututor.lessons.progress.Source;

/**
 * A learner's way through a lesson.
 *
 * @param help the help taken on each exercise, so that going back to one does not wipe it
 * @param recorded the exercises whose attempt is on record; each counts once in a run
 */
public record LessonRun(
    Lesson lesson,
    int page,
    Conversation conversation,
    Instant opened,
    Map<String, Outcome> help,
    Set<String> recorded)
    implements ConversationRun {
  /** Opens a lesson at the page that the learner had reached. */
  public static LessonRun resume(Lesson lesson, Progress progress, Instant now) {
    List<String> ids = lesson.pages().stream().map(Page::id).toList();
    int page = Math.max(0, progress.pageReached(lesson.id()).map(ids::indexOf).orElse(0));
    return new LessonRun(lesson, page, lesson.pages().get(page).open(), now, Map.of(), Set.of());
  }

  @Override
  public Message heading() {
    return Message.of("lesson.heading")
        .text("lesson", lesson.title())
        .text("page", current().title())
        .count("at", page + 1L)
        .count("total", lesson.pages().size());
  }

  @Override
  public Sequel act(Command action, Instant now) {
    if (action == Command.Verb.SKIP || (action == Command.Verb.CONTINUE && conversation.isOver())) {
      return page + 1 < lesson.pages().size()
          ? turnTo(page + 1, now)
          : Sequel.ended(List.of(new Entry.LessonFinished(now, lesson.id())));
    }
    if (action == Command.Verb.BACK && conversation.at() == 0) {
      return turnTo(Math.max(0, page - 1), now);
    }
    Conversation next = conversation.respond(action);
    Map<String, Outcome> helped = new HashMap<>(help);
    Outcome outcome = helped.merge(current().id(), next.outcome(), Outcome::orWorse);
    Set<String> done = new HashSet<>(recorded);
    List<Entry> entries = new ArrayList<>();
    if (current() instanceof Page.Exercise exercise
        && !next.isUnanswered()
        && done.add(exercise.id())) {
      exercise
          .practises()
          .ifPresent(
              technique ->
                  entries.add(
                      new Entry.Attempt(
                          now,
                          technique,
                          Source.LESSON,
                          outcome,
                          Duration.between(opened, now).abs(),
                          Optional.empty())));
    }
    return Sequel.of(
        new LessonRun(lesson, page, next, opened, Map.copyOf(helped), Set.copyOf(done)), entries);
  }

  /** The entry that lets a later run resume on this page. */
  public Entry bookmark(Instant now) {
    return new Entry.PageReached(now, lesson.id(), current().id());
  }

  private Sequel turnTo(int index, Instant now) {
    LessonRun run =
        new LessonRun(lesson, index, lesson.pages().get(index).open(), now, help, recorded);
    return Sequel.of(run, List.of(run.bookmark(now)));
  }

  private Page current() {
    return lesson.pages().get(page);
  }
}
