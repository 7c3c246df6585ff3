package sudokututor.tui.store;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sudokututor.core.explain.Wording;
import sudokututor.core.format.Printable;
import sudokututor.lessons.progress.Progress;
import sudokututor.lessons.progress.Skill;

/** Everyone's progress, a row for each profile. */
public record ClassTable(List<Row> rows) {
  /** The fields of a row after the name, as CSV and JSON call them. */
  public static final List<String> COUNTS =
      List.of("lessons", "mastered", "attempts", "unaided", "minutes", "due");

  private static final int MASTERED = 3;
  private static final int NAME_WIDTH = 16;

  /** One learner's totals, in the order of {@link #COUNTS}. */
  public record Row(
      Profile profile, Progress progress, List<Long> counts, Optional<Instant> lastAnswer) {
    static Row of(Profile profile, Progress progress, Instant now) {
      Collection<Skill> skills = progress.skills().values();
      return new Row(
          profile,
          progress,
          List.of(
              (long) progress.finishedLessons().size(),
              skills.stream().filter(skill -> skill.mastery() >= MASTERED).count(),
              skills.stream().mapToLong(Skill::attempts).sum(),
              skills.stream().mapToLong(Skill::unaided).sum(),
              skills.stream()
                  .map(Skill::totalTime)
                  .reduce(Duration.ZERO, Duration::plus)
                  .toMinutes(),
              (long) progress.due(now).size()),
          skills.stream().map(skill -> skill.standing().lastAt()).max(Comparator.naturalOrder()));
    }

    /** The day of the last answer, in UTC; empty if there was none. */
    public String lastDay() {
      return lastAnswer.map(at -> LocalDate.ofInstant(at, ZoneOffset.UTC).toString()).orElse("");
    }
  }

  /** The main profile is left out of a class that does not use it. */
  public static ClassTable of(StoreView store, Instant now) {
    List<Profile> profiles = store.profiles();
    return new ClassTable(
        profiles.stream()
            .map(profile -> Row.of(profile, store.progressOf(profile), now))
            .filter(
                row ->
                    profiles.size() == 1
                        || !row.profile().isMain()
                        || !row.progress().equals(Progress.EMPTY))
            .toList());
  }

  /** The heading and the rows, in columns that fit a small screen. */
  public List<String> lines(Wording words) {
    List<String> headings =
        COUNTS.stream().map(count -> words.say("profile.column." + count)).toList();
    List<String> lines = new ArrayList<>();
    lines.add(
        line(
            words.say("profile.column.name"),
            headings,
            headings,
            words.say("profile.column.last")));
    for (Row row : rows) {
      String name = Printable.excerpt(words.say(row.profile().label()), NAME_WIDTH);
      lines.add(line(name, row.counts(), headings, row.lastDay()));
    }
    return lines;
  }

  private static String line(String name, List<?> counts, List<String> headings, String last) {
    StringBuilder line =
        new StringBuilder(String.format(Locale.ROOT, "%-" + NAME_WIDTH + "s", name));
    for (int at = 0; at < counts.size(); at++) {
      line.append(
          String.format(
              Locale.ROOT, " %" + Math.max(4, headings.get(at).length()) + "s", counts.get(at)));
    }
    return (line + " " + last).stripTrailing();
  }
}
