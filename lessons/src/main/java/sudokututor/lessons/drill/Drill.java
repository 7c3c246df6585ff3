package sudokututor.lessons.drill;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Symmetry;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.bank.BankedPosition;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.dialogue.Task;
import sudokututor.lessons.exercise.guess.HandSearch;
import sudokututor.lessons.exercise.pattern.FindTask;
import sudokututor.lessons.exercise.pattern.Goal;
import sudokututor.lessons.progress.Progress;
import sudokututor.lessons.progress.Skill;

/** One position to practise on, under a random symmetry, and the task set on it. */
record Drill(BankedPosition position, Task task) {
  private static final int ONE_NEAR_MISS_IN = 4;
  private static final int MOST_TRIED = 12;

  /**
   * A drill not seen lately, with no simpler step that the learner has studied, if there is one. In
   * a mixed review the technique is not named.
   */
  static Drill pick(TechniqueId technique, boolean named, Progress progress, Random random) {
    Skill skill = progress.skill(technique);
    Pitch pitch = Pitch.of(skill);
    DrillBank bank = DrillBank.shipped();
    List<BankedPosition> all = bank.positions(technique);
    List<BankedPosition> nearMisses = bank.nearMisses(technique);
    boolean nearMiss =
        named
            && pitch.framing() == Goal.Framing.IF_ANY
            && !nearMisses.isEmpty()
            && random.nextInt(ONE_NEAR_MISS_IN) == 0;
    List<BankedPosition> pool =
        nearMiss ? freshest(nearMisses, nearMisses, skill) : freshest(pitch.band(all), all, skill);
    List<BankedPosition> tried = new ArrayList<>(pool);
    Collections.shuffle(tried, random);
    Set<TechniqueId> studied = Course.studied(progress);
    Optional<BankedPosition> fair =
        tried.stream()
            .limit(MOST_TRIED)
            .filter(position -> bank.isSimplest(position, studied::contains))
            .findFirst();
    BankedPosition chosen = fair.orElse(tried.get(0));
    // Where the learner knows a simpler step, "the next step" would not be this one.
    Goal.Framing framing =
        named ? pitch.framing() : fair.isPresent() ? Goal.Framing.UNNAMED : Goal.Framing.NAMED;
    BankedPosition shown = chosen.under(Symmetry.random(chosen.board().geometry(), random));
    Task task =
        Catalogue.find(technique)
            .<Task>map(
                finder -> FindTask.of(shown.board(), new Goal(finder, framing, shown.lookAlike())))
            .orElseGet(() -> HandSearch.toLearn(shown.board()));
    return new Drill(chosen, task);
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
