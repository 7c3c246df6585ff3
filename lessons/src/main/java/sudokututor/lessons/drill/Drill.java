package sudokututor.lessons.drill;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Symmetry;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.bank.BankedPosition;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.lessons.course.Chapter;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Listing;
import sudokututor.lessons.dialogue.Task;
import sudokututor.lessons.exercise.guess.HandSearch;
import sudokututor.lessons.exercise.paper.PaperStep;
import sudokututor.lessons.exercise.paper.PlaceTask;
import sudokututor.lessons.exercise.pattern.FindTask;
import sudokututor.lessons.exercise.pattern.Goal;
import sudokututor.lessons.progress.Progress;
import sudokututor.lessons.progress.Skill;

/**
 * One position to practise on, under a random symmetry, and the task set on it.
 *
 * @param withCandidates the drill whose place this one has taken in paper mode
 */
public record Drill(BankedPosition position, Task task, Optional<Drill> withCandidates) {
  private static final Set<String> SEEN_ON_PAPER =
      Set.of("full-house", "naked-single", "hidden-single", "pointing", "hidden-pair");
  private static final int ONE_NEAR_MISS_IN = 2;
  private static final int MOST_TRIED = 12;

  Drill(BankedPosition position, Task task) {
    this(position, task, Optional.empty());
  }

  /** A drill on the same technique with a bare board, unless it needs a full set of candidates. */
  Optional<Drill> bare(Progress progress, Random random) {
    TechniqueId technique = position.technique();
    if (!SEEN_ON_PAPER.contains(technique.value())) {
      return Optional.empty();
    }
    List<BankedPosition> all = DrillBank.shipped().positions(technique);
    List<BankedPosition> tried = new ArrayList<>(freshest(all, all, progress.skill(technique)));
    Collections.shuffle(tried, random);
    return Stream.of(List.of(position), tried, all)
        .flatMap(List::stream)
        .flatMap(
            banked ->
                bareTask(shuffled(banked, random).board().withPlainCandidates(), technique)
                    .map(set -> new Drill(banked, set, Optional.of(this)))
                    .stream())
        .findFirst();
  }

  /** Counting is asked of one cell. Anything else must be the easiest step that the board has. */
  private static Optional<Task> bareTask(Board board, TechniqueId technique) {
    boolean counts = technique.value().equals("naked-single");
    return PaperStep.allOn(board).stream()
        .limit(counts ? Long.MAX_VALUE : 1)
        .filter(step -> step.technique().equals(technique))
        .findFirst()
        .map(
            step ->
                PlaceTask.of(
                    board,
                    counts ? Citation.of(CellSet.of(step.placement().cell())) : Citation.NOTHING,
                    false,
                    1));
  }

  /** A drill that names its technique. */
  static Drill named(TechniqueId technique, Pitch pitch, Progress progress, Random random) {
    DrillBank bank = DrillBank.shipped();
    List<BankedPosition> nearMisses = bank.nearMisses(technique);
    boolean nearMiss =
        pitch.framing() == Goal.Framing.IF_ANY
            && !nearMisses.isEmpty()
            && random.nextInt(ONE_NEAR_MISS_IN) == 0;
    List<BankedPosition> all = nearMiss ? nearMisses : bank.positions(technique);
    List<BankedPosition> pool =
        freshest(nearMiss ? all : pitch.band(all), all, progress.skill(technique));
    return from(bank, pool, Course.studied(progress), pitch.framing(), pitch.framing(), random);
  }

  /** A drill that names its technique only if the learner knows a simpler step on it. */
  static Drill inReview(TechniqueId technique, Progress progress, Random random) {
    DrillBank bank = DrillBank.shipped();
    Skill skill = progress.skill(technique);
    List<BankedPosition> all = bank.positions(technique);
    List<BankedPosition> pool = freshest(Pitch.of(skill).band(all), all, skill);
    return from(
        bank, pool, Course.studied(progress), Goal.Framing.UNNAMED, Goal.Framing.NAMED, random);
  }

  /** The drill with this number in a shared round. Each has its own stretch of the bank. */
  static Drill shared(
      TechniqueId technique, Optional<Pitch> pitch, int number, int length, Random random) {
    DrillBank bank = DrillBank.shipped();
    Goal.Framing framing = pitch.map(Pitch::framing).orElse(Goal.Framing.NAMED);
    List<BankedPosition> nearMisses = bank.nearMisses(technique);
    List<BankedPosition> all = bank.positions(technique);
    List<BankedPosition> pool =
        framing == Goal.Framing.IF_ANY
                && !nearMisses.isEmpty()
                && random.nextInt(ONE_NEAR_MISS_IN) == 0
            ? nearMisses
            : pitch.map(chosen -> chosen.band(all)).orElse(all);
    int first = number * pool.size() / length;
    List<BankedPosition> stretch =
        pool.subList(first, Math.max(first + 1, (number + 1) * pool.size() / length));
    return from(bank, stretch, Set.of(), framing, framing, random);
  }

  /** A question for someone who knows the course up to the end of this chapter. */
  static Drill inTest(TechniqueId technique, Chapter chapter, Progress progress, Random random) {
    DrillBank bank = DrillBank.shipped();
    List<BankedPosition> all = bank.positions(technique);
    Skill skill = progress.skill(technique);
    if (chapter.onPaper()) {
      return onPaper(all.stream().filter(Drill::showsOnPaper).toList(), skill, random);
    }
    List<Listing> items = Course.itemsOf(chapter);
    return from(
        bank,
        freshest(Pitch.NAMED.band(all), all, skill),
        Course.taughtBy(items.get(items.size() - 1)),
        Goal.Framing.UNNAMED,
        Goal.Framing.OF_THE_CHAPTER,
        random);
  }

  private static Drill onPaper(List<BankedPosition> all, Skill skill, Random random) {
    List<BankedPosition> pool = freshest(all, all, skill);
    BankedPosition chosen = pool.get(random.nextInt(pool.size()));
    Board board = shuffled(chosen, random).board().withPlainCandidates();
    return new Drill(chosen, PlaceTask.of(board, Citation.NOTHING, false, 1));
  }

  private static boolean showsOnPaper(BankedPosition position) {
    List<PaperStep> steps = PaperStep.allOn(position.board().withPlainCandidates());
    return !steps.isEmpty()
        && (Catalogue.isSingle(position.technique())
            || steps.stream().anyMatch(step -> step.technique().equals(position.technique())));
  }

  /** It prefers a position on which nothing that the learner knows is simpler. */
  private static Drill from(
      DrillBank bank,
      List<BankedPosition> pool,
      Set<TechniqueId> known,
      Goal.Framing ifSimplest,
      Goal.Framing otherwise,
      Random random) {
    List<BankedPosition> tried = new ArrayList<>(pool);
    Collections.shuffle(tried, random);
    Optional<BankedPosition> simplest =
        tried.stream()
            .limit(MOST_TRIED)
            .filter(position -> bank.isSimplest(position, known::contains))
            .findFirst();
    BankedPosition chosen = simplest.orElse(tried.get(0));
    BankedPosition shown = shuffled(chosen, random);
    Goal.Framing wanted = simplest.isPresent() ? ifSimplest : otherwise;
    // Picked cells say too little about a last resort, unless the question says which it is.
    Goal.Framing framing =
        Catalogue.isLastResort(chosen.technique()) && !wanted.isNamed()
            ? Goal.Framing.NAMED
            : wanted;
    Task task =
        Catalogue.find(chosen.technique())
            .<Task>map(
                finder ->
                    FindTask.of(shown.board(), new Goal(finder, framing, shown.lookAlike(), false)))
            .orElseGet(() -> HandSearch.toLearn(shown.board()));
    return new Drill(chosen, task);
  }

  private static BankedPosition shuffled(BankedPosition position, Random random) {
    return position.under(Symmetry.random(position.board().geometry(), random));
  }

  /** The unseen positions of the band; else any unseen; else the one seen longest ago. */
  private static List<BankedPosition> freshest(
      List<BankedPosition> band, List<BankedPosition> all, Skill skill) {
    List<String> seen = skill.recentPositions();
    return Stream.of(band, all)
        .map(
            positions ->
                positions.stream().filter(position -> !seen.contains(position.id())).toList())
        .filter(unseen -> !unseen.isEmpty())
        .findFirst()
        .orElseGet(
            () ->
                List.of(
                    Collections.min(
                        all, Comparator.comparingInt(position -> seen.indexOf(position.id())))));
  }
}
