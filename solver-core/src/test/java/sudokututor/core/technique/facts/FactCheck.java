package sudokututor.core.technique.facts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Technique;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Wording;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.technique.Catalogue;
import sudokututor.core.technique.WrongAnswers.Slip;

/**
 * Holds techniques to their word. An {@link AnswerCheck} draws their sentences out with right and
 * nearly right answers, and each is held against its entry in the {@link Claims}. A sentence with
 * no entry fails, and so does an entry that accepts every falsified copy of its sentence.
 */
public final class FactCheck {
  private static final Pattern CELL = Pattern.compile("(?<!\\))r\\dc\\d(?!\\d)");
  private static final Map<String, Claims.Entry> ALL = Claims.all();

  private final Map<String, Claims.Entry> claims;
  private final Set<String> unheard = new TreeSet<>();
  private final Set<String> forbidden = new HashSet<>();
  private final Map<String, Boolean> canFail = new TreeMap<>();

  public FactCheck() {
    this(ALL);
  }

  FactCheck(Map<String, Claims.Entry> claims) {
    this.claims = claims;
  }

  /** These must come up. They are checked like any others. */
  public FactCheck mustSay(String... keys) {
    unheard.addAll(List.of(keys));
    return this;
  }

  /** This must not come up, true or not. */
  public FactCheck neverSays(String key) {
    forbidden.add(key);
    return this;
  }

  /** Examines each technique on so many of its drills. */
  public void examine(int drills, String... techniques) {
    for (String technique : techniques) {
      new AnswerCheck(Catalogue.get(technique), this).onDrills(drills);
    }
    finish();
  }

  /**
   * Checks the explanation of one step, and its answer to each conclusion that it does not give.
   */
  public void examine(Board board, Deduction step) {
    new AnswerCheck(Catalogue.get(step.technique().value()), this).onStep(board, step);
    finish();
  }

  /** Checks what a technique says to one answer, and its explanation if the answer is right. */
  public void examine(Technique technique, Board board, Citation cited, List<Conclusion> aims) {
    new AnswerCheck(technique, this).onAnswer(new Slip(board, cited, aims));
  }

  private void finish() {
    assertThat(unheard).as("sentences that never came up").isEmpty();
    assertThat(canFail.keySet().stream().filter(key -> !canFail.get(key)))
        .as("claims that accept every false copy of their sentence")
        .isEmpty();
  }

  /**
   * The beats are true, read in order, and each marks the cells it names outside chain notation.
   */
  void hear(List<Beat> text, Occasion occasion) {
    Reader reader = new Reader();
    for (Beat beat : text) {
      SentenceOnBoard whole = new SentenceOnBoard(beat.message(), occasion, beat, text, reader);
      hear(whole, false);
      CellSet named =
          CellSet.of(
              CELL.matcher(words(beat)).results().map(it -> Cell.named(it.group())).toList());
      CellSet marked =
          beat.marks().stream().map(FactCheck::cells).reduce(CellSet.EMPTY, CellSet::or);
      if (!marked.containsAll(named)) {
        reject(whole, "does not mark " + named.minus(marked));
      }
    }
  }

  private void hear(SentenceOnBoard said, boolean isReadByAClaim) {
    Claims.Entry entry = claims.get(said.key());
    unheard.remove(said.key());
    if (entry == null) {
      reject(said, "is not listed in any Claims");
      return;
    }
    if (forbidden.contains(said.key())) {
      reject(said, "should not come up here");
    } else if (entry.kind() == Claims.Kind.CLAUSE && !isReadByAClaim) {
      reject(said, "is a clause that no claim reads");
    } else if (!holds(entry, said)) {
      reject(said, "is false");
    }
    if (entry.kind() == Claims.Kind.CLAIM && !canFail.getOrDefault(said.key(), false)) {
      canFail.put(said.key(), Falsifications.of(said).anyMatch(copy -> !holds(entry, copy)));
    }
    said.parts().forEach(part -> hear(part, entry.kind() != Claims.Kind.NO_CLAIM));
    said.reader().takeIn(said);
  }

  /** A sentence that lacks what its claim looks for, such as a cell in a gap, is false too. */
  private static boolean holds(Claims.Entry entry, SentenceOnBoard said) {
    try {
      return entry.holds().test(said);
    } catch (RuntimeException lacking) {
      return false;
    }
  }

  private static void reject(SentenceOnBoard said, String fault) {
    throw new AssertionError(
        "%s %s: \"%s\" It answers %s for %s in %s, and the whole text is: %s"
            .formatted(
                said.key(),
                fault,
                Wording.english().say(said.message()),
                said.cited(),
                said.about(),
                PositionLine.write(said.board()),
                said.text().stream().map(FactCheck::words).collect(Collectors.joining(" "))));
  }

  private static String words(Beat beat) {
    return Wording.english().say(beat.message());
  }

  private static CellSet cells(Mark mark) {
    if (mark instanceof Mark.OnHouse on) {
      return on.house().cells();
    }
    if (mark instanceof Mark.OnLink on) {
      return on.link().from().cells().or(on.link().to().cells());
    }
    return mark instanceof Mark.OnCells on ? on.cells() : ((Mark.OnCandidates) mark).cells();
  }
}
