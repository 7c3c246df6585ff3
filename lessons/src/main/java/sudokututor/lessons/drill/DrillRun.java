package sudokututor.lessons.drill;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Conversation;
import sudokututor.lessons.dialogue.ConversationRun;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Outcome;
import sudokututor.lessons.progress.Progress;
import sudokututor.lessons.progress.ProgressReport;
import sudokututor.lessons.progress.Source;

/** A round of drills. It goes on for as long as the learner likes. */
public final class DrillRun implements ConversationRun {
  /** What lasts from one drill to the next. Without a subject, the round is a mixed review. */
  private record Round(
      Optional<TechniqueId> subject, Progress progress, long seed, int number, int unaided) {}

  private static final List<TechniqueId> FOR_BEGINNERS =
      List.of(new TechniqueId("naked-single"), new TechniqueId("hidden-single"));

  private final Round round;
  private final Drill drill;
  private final Conversation conversation;
  private final Instant opened;
  private final boolean recorded;

  private DrillRun(
      Round round, Drill drill, Conversation conversation, Instant opened, boolean recorded) {
    this.round = round;
    this.drill = drill;
    this.conversation = conversation;
    this.opened = opened;
    this.recorded = recorded;
  }

  public static DrillRun of(
      Optional<TechniqueId> subject, Progress progress, long seed, Instant now) {
    return open(new Round(subject, progress, seed, 1, 0), now);
  }

  /** The techniques of this release that are due for review, the most overdue first. */
  public static List<TechniqueId> due(Progress progress, Instant now) {
    return progress.due(now).stream()
        .filter(technique -> Course.lessonOf(technique).isPresent())
        .toList();
  }

  private static DrillRun open(Round round, Instant now) {
    Random random = new Random(round.seed());
    TechniqueId technique =
        round.subject().orElseGet(() -> forReview(round.progress(), now, random));
    Drill drill = Drill.pick(technique, round.subject().isPresent(), round.progress(), random);
    Scene scene = drill.task().scene();
    Message introduction =
        round
            .subject()
            .map(
                id ->
                    Message.of("drill.first")
                        .with("technique", id.withArticle())
                        .with("definition", id.definition()))
            .orElse(Message.of(reviewIntroduction(round.progress(), now)));
    Round next =
        new Round(
            round.subject(), round.progress(), random.nextLong(), round.number(), round.unaided());
    return new DrillRun(
        next,
        drill,
        Conversation.of(
            drill.task().stay(round.number() == 1 ? scene.saying(introduction) : scene)),
        now,
        false);
  }

  private static String reviewIntroduction(Progress progress, Instant now) {
    if (!due(progress, now).isEmpty()) {
      return "drill.first.mixed";
    }
    Set<TechniqueId> studied = Course.studied(progress);
    return studied.size() < 2 && FOR_BEGINNERS.containsAll(studied)
        ? "drill.first.singles"
        : "drill.first.nothing-due";
  }

  /** Mostly what is due, with other studied techniques mixed in so that it cannot be predicted. */
  private static TechniqueId forReview(Progress progress, Instant now, Random random) {
    List<TechniqueId> due = due(progress, now);
    Set<TechniqueId> studied = Course.studied(progress);
    // A search takes minutes, so it comes up only when it is due.
    List<TechniqueId> known =
        Catalogue.full().ids().stream()
            .filter(
                id -> studied.contains(id) || (studied.size() < 2 && FOR_BEGINNERS.contains(id)))
            .toList();
    List<TechniqueId> pool =
        !due.isEmpty() && (known.isEmpty() || random.nextInt(4) > 0)
            ? due
            : known.isEmpty() ? FOR_BEGINNERS : known;
    return pool.get(random.nextInt(pool.size()));
  }

  @Override
  public Message heading() {
    Message heading =
        round
            .subject()
            .map(
                id ->
                    Message.of("drill.heading")
                        .with("technique", id.name())
                        .text("bar", ProgressReport.bar(round.progress().skill(id).mastery())))
            .orElse(Message.of("drill.heading.mixed"));
    return heading.count("number", round.number()).count("unaided", round.unaided());
  }

  @Override
  public Conversation conversation() {
    return conversation;
  }

  @Override
  public Optional<Board> playable() {
    return Optional.of(conversation.turn().last().board())
        .filter(board -> !conversation.isUnanswered() && !board.isFull());
  }

  @Override
  public Sequel act(Command action, Instant now) {
    if (action == Command.Verb.SKIP || (action == Command.Verb.CONTINUE && conversation.isOver())) {
      List<Entry> entries = recorded ? List.of() : List.of(attempt(Outcome.MISSED, now));
      Round next =
          new Round(
              round.subject(),
              round.progress().withAll(entries),
              round.seed(),
              round.number() + 1,
              round.unaided());
      return Sequel.of(open(next, now), entries);
    }
    Conversation next = conversation.respond(action);
    if (recorded || next.isUnanswered()) {
      return Sequel.of(new DrillRun(round, drill, next, opened, recorded), List.of());
    }
    Entry attempt = attempt(next.outcome(), now);
    int unaided = round.unaided() + (next.outcome() == Outcome.UNAIDED ? 1 : 0);
    Round scored =
        new Round(
            round.subject(), round.progress().with(attempt), round.seed(), round.number(), unaided);
    return Sequel.of(new DrillRun(scored, drill, next, opened, true), List.of(attempt));
  }

  private Entry attempt(Outcome outcome, Instant now) {
    return new Entry.Attempt(
        now,
        drill.position().technique(),
        Source.DRILL,
        outcome,
        Duration.between(opened, now).abs(),
        Optional.of(drill.position().id()));
  }
}
