package sudokututor.lessons.progress;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.lessons.progress.Entry.Attempt;

/**
 * What a sequence of entries adds up to. Their order counts, not their dates, so a clock that jumps
 * cannot shuffle them.
 *
 * @param passed the exercises, puzzles and tests that have been passed
 * @param pages the page reached in each lesson that is under way
 * @param lastLesson the lesson most recently read or finished
 * @param skills by technique id, in the order in which they were first tried
 */
public record Progress(
    Set<String> finishedLessons,
    Set<String> passed,
    Map<String, String> pages,
    Optional<String> lastLesson,
    Map<String, Skill> skills) {
  public static final Progress EMPTY =
      new Progress(Set.of(), Set.of(), Map.of(), Optional.empty(), Map.of());

  public Progress {
    finishedLessons = Set.copyOf(finishedLessons);
    passed = Set.copyOf(passed);
    pages = Map.copyOf(pages);
    skills = Collections.unmodifiableMap(new LinkedHashMap<>(skills));
  }

  public Progress with(Entry entry) {
    return withAll(List.of(entry));
  }

  /** The same as adding the entries one by one, but much quicker. */
  public Progress withAll(List<Entry> entries) {
    Set<String> finished = new HashSet<>(finishedLessons);
    Set<String> nowPassed = new HashSet<>(passed);
    Map<String, String> reached = new HashMap<>(pages);
    Optional<String> last = lastLesson;
    Map<String, List<Attempt>> attempts = new LinkedHashMap<>();
    for (Entry entry : entries) {
      if (entry instanceof Attempt attempt) {
        attempts.computeIfAbsent(attempt.technique().value(), id -> new ArrayList<>()).add(attempt);
      } else if (entry instanceof Entry.PageReached page) {
        reached.put(page.lesson(), page.page());
        last = Optional.of(page.lesson());
      } else if (entry instanceof Entry.Passed pass) {
        nowPassed.add(pass.item());
        reached.remove(pass.item());
      } else if (entry instanceof Entry.LessonFinished end) {
        finished.add(end.lesson());
        reached.remove(end.lesson());
        last = Optional.of(end.lesson());
      }
    }
    Map<String, Skill> updated = new LinkedHashMap<>(skills);
    for (Map.Entry<String, List<Attempt>> group : attempts.entrySet()) {
      Skill before = skills.getOrDefault(group.getKey(), Skill.NONE);
      updated.put(group.getKey(), before.withAll(group.getValue()));
    }
    return new Progress(finished, nowPassed, reached, last, updated);
  }

  /** Whether the lesson was ever finished. Reading it again does not undo that. */
  public boolean isFinished(String lesson) {
    return finishedLessons.contains(lesson);
  }

  public boolean hasPassed(String item) {
    return passed.contains(item);
  }

  /** Where to take the lesson up again. Finishing it clears this. */
  public Optional<String> pageReached(String lesson) {
    return Optional.ofNullable(pages.get(lesson));
  }

  public Skill skill(TechniqueId technique) {
    return skills.getOrDefault(technique.value(), Skill.NONE);
  }

  /** Every technique tried, first tried first. This release may not know them all. */
  public List<TechniqueId> practised() {
    return skills.keySet().stream().map(TechniqueId::new).toList();
  }

  /** Those of {@link #practised} that are due for review, most overdue first. */
  public List<TechniqueId> due(Instant now) {
    return practised().stream()
        .filter(technique -> skill(technique).isDue(now))
        .sorted(Comparator.comparing(technique -> skill(technique).standing().dueAt()))
        .toList();
  }
}
